import { Intake, type Skipped } from './app/intake.ts';
import { type AnalysedGame, analyseEntries } from './app/review.ts';
import { at } from './at.ts';
import type { Analysis, Effort } from './chess/evaluation.ts';
import type { Game } from './chess/game.ts';
import { startLocalAnalyst } from './engine/local-analyst.ts';
import { inputsAt } from './node/files.ts';
import { Problem } from './problem.ts';
import { type Input, inputOf } from './sources/input.ts';
import { readInputs } from './sources/read.ts';

export { findPatternsIn as findPatterns } from './app/loose-games.ts';
export type { Analysis, Effort } from './chess/evaluation.ts';
export type { Game } from './chess/game.ts';
export type { Score } from './chess/score.ts';
export type { Review, ReviewedMove } from './explain/review.ts';
export type { Label, Scale } from './grading/labels.ts';
export type { Finding } from './patterns/findings.ts';
export type { Repeat } from './patterns/repeats.ts';
export type { PatternReport } from './patterns/report.ts';
export { type AnalysedGame, Problem, type Skipped };

export const gradeGame = (game: Game, analysis: Analysis, scale: Scale = 'centipawn'): Review =>
  reviewGame(game, analysis, scale);

export interface GamesRead {
  games: Game[];
  skipped: Skipped[];
  /** Repairs, and text that was passed over. */
  notes: Skipped[];
}

async function read(inputs: Input[]): Promise<GamesRead> {
  const intake = new Intake();
  const games: Game[] = [];
  for await (const entry of readInputs(inputs, {})) {
    intake.record(entry);
    if (entry.kind === 'game') games.push(entry.game);
  }
  intake.throwIfUnreadable();
  return { games, skipped: intake.skipped, notes: intake.notes };
}

/** Reads files and folders, in every form that `pawnprint import` takes. */
export const readGames = (...paths: string[]): Promise<GamesRead> => read(inputsAt(paths));

/** Reads PGN, or a file's bytes, from memory. */
export function parseGames(content: string | Uint8Array): Promise<GamesRead> {
  return read([inputOf('The text', content)]);
}

export interface AnalyseOptions {
  /** By default `standard`. */
  effort?: Effort;
  /** By default one for each core. */
  workers?: number;
  /** The path of a UCI engine. By default the embedded Stockfish. */
  engine?: string;
  syzygy?: string;
  /** Take a game's `[%eval]` comments as its analysis, if it has them all. */
  useEvals?: boolean;
  onProgress?: (done: number, total: number) => void;
}

/** `analysed` is in the order given. A game that the engine fails on twice is in `failed` instead. */
export async function analyseGames(
  games: readonly Game[],
  { effort = 'standard', workers, engine, syzygy, useEvals, onProgress }: AnalyseOptions = {},
): Promise<{ analysed: AnalysedGame[]; failed: { game: Game; reason: string }[] }> {
  const intake = new Intake();
  const entries = games.map((game, line) => ({ kind: 'game', file: '', line, game }) as const);
  const startAnalyst = () => startLocalAnalyst({ workers, engine, syzygy }, games.length);
  const analysed: AnalysedGame[] = [];
  for await (const each of analyseEntries(entries, intake, { effort, useEvals, startAnalyst })) {
    analysed.push(each);
    onProgress?.(analysed.length + intake.skipped.length, games.length);
  }
  return { analysed, failed: intake.skipped.map(({ line, reason }) => ({ game: at(games, line), reason })) };
}
