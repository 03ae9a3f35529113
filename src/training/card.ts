import type { Puzzle } from './puzzle.ts';
import type { Schedule } from './schedule.ts';

export interface Card {
  /** The position, as EPD. */
  id: string;
  puzzle: Puzzle;
  /** Null until it has been asked. */
  schedule: Schedule | null;
}
