import { analysisFromEvals } from '../../analysis/file-evals.ts';
import type { Game } from '../../chess/game.ts';
import { breathe } from '../../pause.ts';
import type { Input } from '../../sources/input.ts';
import type { Library } from '../../store/library.ts';
import { watchForRestore } from '../../store/transfer.ts';
import { keepAnalysis } from '../analysis/analyses.ts';
import type { Session } from '../session.ts';
import { addOrMerge, type Filed } from './filing.ts';
import { type GameEntry, Intake, type ReadOptions, type Remarks } from './intake.ts';

export interface ImportResult extends Remarks {
  imported: number;
  duplicates: number;
}

export interface ImportOptions extends ReadOptions {
  /** Take a game's `[%eval]` comments as its analysis, if it has them all. */
  useEvals?: boolean;
  /** For new games and duplicates alike. */
  onGame?: (id: string) => void;
}

/** Short enough that pages and other programs never wait long for the library. */
const BATCH_MS = 25;
const BATCH_GAMES = { plain: 250, graded: 40 };

/** Inside a write. */
export function storeGame(library: Library, incoming: Game, { useEvals, onGame }: ImportOptions = {}): Filed {
  const filed = addOrMerge(library, incoming);
  const { game } = filed;
  const analysis = useEvals ? (analysisFromEvals(incoming) ?? analysisFromEvals(game)) : undefined;
  if (analysis) keepAnalysis(library, game, analysis);
  onGame?.(game.id);
  return filed;
}

/** Inside a write. False if it was a copy of a stored game. */
export function storeEntry(
  library: Library,
  intake: Intake,
  { game, file, line }: GameEntry,
  options?: ImportOptions,
): boolean {
  const { isNew, unsure } = storeGame(library, game, options);
  const [other] = unsure;
  if (other)
    intake.record({ kind: 'note', file, line, notice: { code: 'mayBeCopy', white: other.white, black: other.black } });
  return isNew;
}

export async function importGames(
  { library, say }: Session,
  inputs: Iterable<Input>,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const intake = new Intake(say);
  const requireNoRestore = watchForRestore(library);
  const batch: GameEntry[] = [];
  let imported = 0;
  let breathedAt = performance.now();
  const saveBatch = async () => {
    const ids: string[] = [];
    const gathering = { ...options, onGame: (id: string) => ids.push(id) };
    imported += await library.write(() => {
      requireNoRestore();
      return batch.splice(0).filter((entry) => storeEntry(library, intake, entry, gathering)).length;
    });
    // Only now are they saved.
    for (const id of ids) options.onGame?.(id);
  };
  for await (const entry of intake.read(inputs, options)) {
    if (batch.push(entry) >= BATCH_GAMES[options.useEvals ? 'graded' : 'plain']) await saveBatch();
    if (performance.now() - breathedAt < BATCH_MS) continue;
    await breathe();
    breathedAt = performance.now();
  }
  if (batch.length > 0) await saveBatch();
  requireNoRestore();
  return { imported, duplicates: intake.games - imported, ...intake.remarks };
}
