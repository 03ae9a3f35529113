import type { Card, CardOutcome } from './card.ts';
import type { FirstTry } from './schedule.ts';

/** One card, once. It holds its position, so it outlives its game. */
export interface Attempt extends Pick<Card, 'card' | 'kind' | 'theme' | 'fen' | 'idea' | 'rated'> {
  at: string;
  /** By the player's own calendar. */
  day: string;
  outcome: CardOutcome;
  /** The moves tried until the outcome was known, in UCI. */
  tries: string[];
  /** In a repertoire's line: how each move went, as far as it was played. */
  recalls?: FirstTry[];
  /** Against the clock: how long the first move took. */
  seconds?: number;
  /** Its place in its session. */
  index: number | null;
}
