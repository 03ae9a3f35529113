import { at } from '../../at.ts';
import type { MotifEntry } from './entry.ts';

export const promotion: MotifEntry<'promotion'> = {
  name: 'promotion',
  code: 8,
  habit: { you: 'let pawns promote', other: 'lets pawns promote' },
  advice:
    'Count the moves a passed pawn needs, and put a piece in front of it or a rook behind it while there is time.',
  // A pawn's run is plain to see from further off.
  withinMoves: 3,
  detect({ plies }, index) {
    const { move } = at(plies, index);
    return move.promotion ? {} : undefined;
  },
};
