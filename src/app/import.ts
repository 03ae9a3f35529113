import { setImmediate as breathe } from 'node:timers/promises';
import { analysisFromEvals } from '../analysis/file-evals.ts';
import type { Game } from '../chess/game.ts';
import type { Input } from '../sources/input.ts';
import { readInputs } from '../sources/read.ts';
import { deriveAgain, saveAnalysis } from '../store/analyses.ts';
import { addGame, type StoredGame } from '../store/games.ts';
import type { Library } from '../store/library.ts';
import { Intake, type Skipped } from './intake.ts';

export interface ImportResult {
  imported: number;
  duplicates: number;
  skipped: Skipped[];
  notes: Skipped[];
}

export interface ImportOptions {
  /** Take a game's `[%eval]` comments as its analysis, if it has them all. */
  useEvals?: boolean;
  /** For new games and duplicates alike. */
  onGame?: (game: StoredGame) => void;
}

/** Short enough that pages and other programs never wait long for the library. */
const BATCH_MS = 25;
const BATCH_GAMES = { plain: 250, graded: 40 };

/** Call inside a transaction. */
export function storeGame(library: Library, incoming: Game, { useEvals, onGame }: ImportOptions = {}): boolean {
  const { game, isNew, isUpdated } = addGame(library, incoming);
  if (isUpdated) deriveAgain(library, game);
  const analysis = useEvals ? (analysisFromEvals(incoming) ?? analysisFromEvals(game)) : undefined;
  if (analysis) saveAnalysis(library, game.id, analysis);
  if (isNew) library.markChanged();
  onGame?.(game);
  return isNew;
}

export async function importGames(
  library: Library,
  inputs: Iterable<Input>,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const intake = new Intake();
  const batch: Game[] = [];
  let imported = 0;
  let breathedAt = performance.now();
  const saveBatch = () => {
    imported += library.transaction(() => batch.splice(0).filter((game) => storeGame(library, game, options)).length);
  };
  for await (const entry of readInputs(inputs, {})) {
    intake.record(entry);
    if (entry.kind === 'game' && batch.push(entry.game) >= BATCH_GAMES[options.useEvals ? 'graded' : 'plain'])
      saveBatch();
    if (performance.now() - breathedAt < BATCH_MS) continue;
    await breathe();
    breathedAt = performance.now();
  }
  if (batch.length > 0) saveBatch();
  intake.throwIfUnreadable();
  return { imported, duplicates: intake.games - imported, skipped: intake.skipped, notes: intake.notes };
}
