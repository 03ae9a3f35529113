import { at } from '../../at.ts';
import { isDefended } from '../board.ts';
import { takesPiece, worthOf } from '../ply.ts';
import type { MotifEntry } from './entry.ts';

export const hangingPiece: MotifEntry<'hangingPiece'> = {
  name: 'hangingPiece',
  code: 2,
  habit: { you: 'hang pieces', other: 'hangs pieces' },
  advice: 'Before you let go of a piece, ask what can take it there, and what it has stopped defending.',
  detect({ plies, gain, mates, previous }, index) {
    const ply = at(plies, index);
    if (index > 0 || !takesPiece(ply) || isDefended(ply.before, ply.move.to, ply.after.turn)) return undefined;
    // Taking back in a trade is no gift.
    if ((previous?.move.to === ply.move.to && worthOf(ply) <= worthOf(previous)) || (!mates && gain < 2))
      return undefined;
    return {};
  },
};
