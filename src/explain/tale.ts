import { at } from '../at.ts';
import type { Color } from '../chess/game.ts';
import { numbered } from '../chess/notation.ts';
import { capitalise } from '../wording.ts';
import type { CommentedMove } from './commentary.ts';
import type { Course } from './deciding.ts';

/** Whose side a game is told from. */
export interface Teller {
  color: Color;
  /** Somebody else's games are told in the third person. */
  isReader: boolean;
  /** Of the curve that turns this player's scores into results. */
  slope: number;
}

/** What a story is made from. */
export interface Tale {
  course: Course;
  moves: readonly CommentedMove[];
  /** What each error did, to follow "which". */
  gists: readonly (string | null)[];
  /** On each move. Few stories need them, so they are worked out only when asked for. */
  secondsSpent(): readonly (number | null)[];
  teller: Teller;
}

export interface Person {
  /** Inside a sentence: "you", "White". */
  name: string;
  was: 'was' | 'were';
  whose: string;
}

export function personOf({ teller }: Tale, color: Color): Person {
  const name = capitalise(color);
  return teller.isReader && teller.color === color
    ? { name: 'you', was: 'were', whose: 'your' }
    : { name, was: 'was', whose: `${name}'s` };
}

export const moveName = (move: CommentedMove): string => numbered(move, move.san);

/** The number of the move that is made in a position, or that led to the last one. */
export const numberAt = ({ moves }: Tale, position: number): number =>
  (moves[position] ?? at(moves, position - 1)).number;
