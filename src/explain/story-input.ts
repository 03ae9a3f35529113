import type { Chess } from 'chessops/chess';
import type { ByColor, Color } from '../chess/game.ts';
import type { SideClock } from '../chess/time/clock.ts';
import type { HumanAt } from '../human/moves.ts';
import type { Course } from './deciding.ts';
import type { CommentedMove } from './reviewed-move.ts';

/** Whose side a game is told from. */
export interface Viewpoint {
  color: Color;
  /** Somebody else's games are told in the third person. */
  isReader: boolean;
  /** Of the curve that turns this player's scores into results. */
  slope: number;
}

/** What a story is made from. */
export interface StoryInput {
  course: Course;
  /** The start first. */
  positions: readonly Chess[];
  moves: readonly CommentedMove[];
  /** The engine's first choice in each position, in UCI. Unlike a move's `best`, no check changes it. */
  choices: readonly (string | undefined)[];
  /** By position, as in `course`, for those on either side of a checked move. They only ever withdraw a claim. */
  checkedScores: ReadonlyMap<number, number>;
  /** What each error did, to follow "which". */
  gists: readonly (string | null)[];
  /** Few stories need these two, so they are worked out only when asked for. */
  clocks(): ByColor<SideClock | null>;
  secondsSpent(): readonly (number | null)[];
  humanAt: HumanAt;
  viewpoint: Viewpoint;
}
