import { at } from '../at.ts';
import type { Color } from '../chess/game.ts';
import type { HumanAt } from '../human/moves.ts';
import type { Course } from './deciding.ts';
import { type Person, sideAsPerson } from './person.ts';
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
  moves: readonly CommentedMove[];
  /** What each error did, to follow "which". */
  gists: readonly (string | null)[];
  /** On each move. Few stories need them, so they are worked out only when asked for. */
  secondsSpent(): readonly (number | null)[];
  humanAt: HumanAt;
  viewpoint: Viewpoint;
}

export const personIn = ({ viewpoint }: StoryInput, color: Color): Person =>
  sideAsPerson(color, viewpoint.isReader ? viewpoint.color : null);

/** The number of the move that is made in a position, or that led to the last one. */
export const numberAt = ({ moves }: StoryInput, position: number): number =>
  (moves[position] ?? at(moves, position - 1)).number;
