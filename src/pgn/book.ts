import type { Chess } from 'chessops/chess';
import type { Game } from '../chess/game.ts';
import { openingAt } from '../chess/opening.ts';

/** The last named position, of a game's start and those after each of its first moves. */
export function bookOf(early: readonly Chess[]): Pick<Game, 'opening' | 'bookPlies'> {
  // From the end, since naming a position costs more than ruling one out.
  for (const [back, position] of early.toReversed().entries()) {
    const opening = openingAt(position);
    if (opening) return { opening, bookPlies: early.length - 1 - back };
  }
  return { opening: null, bookPlies: 0 };
}
