import { makeSquare } from 'chessops/util';
import { capitalise } from '../../wording.ts';
import { attackersOf } from '../board.ts';
import { opponentOf, ownAt } from '../facts.ts';
import { isCastling, sanOfPly } from '../ply.ts';
import { purposeOf } from '../purpose.ts';
import { isStoppedBy } from '../remedy.ts';
import { byContrast } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

export const gaveUpSquare: CauseEntry<'gaveUpSquare'> = {
  name: 'gaveUpSquare',
  isQuiet: true,
  title: 'Gave up a key square',
  family: 'planning',
  habit: 'Giving up a key square',
  advice: 'Every move stops guarding something. Look at the squares that a piece or pawn leaves behind.',
  detect: byContrast((facts, { reply, better, mover }) => {
    const { before, after, move } = facts.played;
    const square = reply.move.to;
    const wasGuard =
      attackersOf(before, square, mover).has(move.from) && !attackersOf(after, square, mover).has(move.to);
    if (!wasGuard || reply.captured || isCastling(reply) || !isStoppedBy(reply, better)) return undefined;
    const purpose = purposeOf(facts.reply.plies, facts.played);
    const guard = `${capitalise(ownAt(facts, before, move.from))} was guarding ${makeSquare(square)}`;
    return {
      text: `${guard}. Now ${opponentOf(facts)} can play ${sanOfPly(reply)}${purpose ? `, which ${purpose}` : ''}.`,
      gist: `gave up the square ${makeSquare(square)}`,
      about: 'refutation',
      shown: facts.reply.plies.slice(0, 3),
      remedy: attackersOf(better.after, square, mover).has(better.move.to)
        ? `keeps ${makeSquare(square)} covered`
        : `leaves ${makeSquare(square)} guarded`,
    };
  }),
};
