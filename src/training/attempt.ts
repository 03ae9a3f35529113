import type { Drill } from './drill.ts';
import { ATTEMPTS } from './schedule.ts';

export const OUTCOMES = [...ATTEMPTS, 'skipped'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One card, once. It holds its position, so it outlives its game. */
export interface KeptAttempt extends Pick<Drill, 'card' | 'kind' | 'theme' | 'fen'> {
  at: string;
  /** By the player's own calendar. */
  day: string;
  outcome: Outcome;
  /** The moves tried until the outcome was known, in UCI. */
  tries: string[];
  /** Its place in its session. */
  index: number | null;
}
