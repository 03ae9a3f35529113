import type { Analysis } from './evaluation.ts';
import type { ByColor, Color, Opening, Result } from './game.ts';
import type { Clock } from './time/clock.ts';
import type { Speed } from './time/speed.ts';

/** A game as lists and exports show it. */
export interface GameSummary<Failure = string> {
  id: string;
  white: string;
  black: string;
  result: Result;
  plies: number;
  analysed: boolean;
  playedAt: string | null;
  url: string | null;
  speed: Speed;
  /** The tag, as it was written. */
  timeControl: string | null;
  clock: ByColor<Clock | null>;
  /** The same with any delay and later periods, for people. */
  clockText: string | null;
  rated: boolean | null;
  /** Whether a program had either side. */
  hasComputer: boolean;
  rating: ByColor<number | null>;
  opening: Opening | null;
  /** The chosen player's side, if there is one. */
  color: Color | null;
  evaluator: string | null;
  effort: Analysis['effort'] | null;
  accuracy: ByColor<number | null>;
  /** Why the last analysis of it failed. */
  failure: Failure | null;
}
