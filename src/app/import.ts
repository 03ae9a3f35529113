import { analysisFromEvals } from '../analysis/file-evals.ts';
import type { Game } from '../chess/game.ts';
import { breathe } from '../pause.ts';
import { areCopies, mayBeCopies, mergeCopies } from '../pgn/copies.ts';
import { identityOf, idOf } from '../pgn/identity.ts';
import type { Input } from '../sources/input.ts';
import { insertGame, loadGame, type StoredGame, similarGames, updateGame } from '../store/games.ts';
import type { Library } from '../store/library.ts';
import { deriveAgain, keepAnalysis } from './analyses.ts';
import { Intake, type ReadOptions, type Remarks } from './intake.ts';
import type { Session } from './session.ts';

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

function addOrMerge(library: Library, incoming: Game): { game: StoredGame; isNew: boolean } {
  const identity = identityOf(incoming);
  for (const similar of similarGames(library, identity).filter((other) => mayBeCopies(other, identity))) {
    const stored = loadGame(library, similar.id);
    if (!areCopies(stored, incoming)) continue;
    const game = mergeCopies(stored, incoming);
    if (game !== stored && updateGame(library, stored, game, identityOf(game))) deriveAgain(library, game);
    return { game, isNew: false };
  }
  return { game: insertGame(library, idOf(incoming, identity), incoming, identity), isNew: true };
}

/** Inside a write. False if it was a copy of a stored game. */
export function storeGame(library: Library, incoming: Game, { useEvals, onGame }: ImportOptions = {}): boolean {
  const { game, isNew } = addOrMerge(library, incoming);
  const analysis = useEvals ? (analysisFromEvals(incoming) ?? analysisFromEvals(game)) : undefined;
  if (analysis) keepAnalysis(library, game, analysis);
  onGame?.(game.id);
  return isNew;
}

export async function importGames(
  { library, say }: Session,
  inputs: Iterable<Input>,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const intake = new Intake(say);
  const batch: Game[] = [];
  let imported = 0;
  let breathedAt = performance.now();
  const saveBatch = async () => {
    imported += await library.write(() => batch.splice(0).filter((game) => storeGame(library, game, options)).length);
  };
  for await (const { game } of intake.read(inputs, options)) {
    if (batch.push(game) >= BATCH_GAMES[options.useEvals ? 'graded' : 'plain']) await saveBatch();
    if (performance.now() - breathedAt < BATCH_MS) continue;
    await breathe();
    breathedAt = performance.now();
  }
  if (batch.length > 0) await saveBatch();
  return { imported, duplicates: intake.games - imported, ...intake.remarks };
}
