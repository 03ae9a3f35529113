import { ENDING_WORDS, type GameEnding } from '../chess/game-ending.ts';
import { CAUSE_ENTRIES, type Cause } from '../explain/causes.ts';

export const HEADER_BYTES = 8;
export const HEADER = { firstPly: 0, lastScore: 4, ending: 6, hasReasons: 7 };

export const MOVE_BYTES = 24;
export const OFFSETS = {
  label: 0,
  lichessLabel: 1,
  lichessPenalty: 2,
  phase: 3,
  flags: 4,
  cause: 5,
  before: 6,
  loss: 8,
  motifs: 10,
  clock: 12,
  positionLow: 16,
  positionHigh: 20,
  move: 22,
};
export const FLAGS = { decided: 1, hangsPiece: 2, settled: 4, hasMate: 8, missesMate: 16 };

export const offset = (ply: number, field: number): number => HEADER_BYTES + ply * MOVE_BYTES + field;

/** Each is stored as its index. */
export const STORED_CAUSES: readonly (Cause | null)[] = [null, ...CAUSE_ENTRIES.map(({ name }) => name)];
export const STORED_ENDINGS: readonly (GameEnding | null)[] = [null, ...(Object.keys(ENDING_WORDS) as GameEnding[])];
