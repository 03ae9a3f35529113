import { makeSquare } from 'chessops/util';
import { isDefended, nameAt, VALUES, valueAt } from '../board.ts';
import { cheapestCapture } from '../exchange.ts';
import type { Facts } from '../facts.ts';
import type { CauseEntry } from './entry.ts';
import { type Taking, takenReason, takingOf } from './taken.ts';

function whyUnsafe({ played: { after, before } }: Facts, { capture, victim }: Taking): string {
  if (!isDefended(after, victim, before.turn)) return ' and nothing defends it';
  if (VALUES[capture.role] < valueAt(after, victim)) return '';
  return cheapestCapture(capture.after, capture.move.to)
    ? ' and it has too few defenders'
    : ' and its defender cannot take back';
}

export const movedIntoAttack: CauseEntry<'movedIntoAttack'> = {
  name: 'movedIntoAttack',
  title: 'Moved to where it is taken',
  family: 'hanging',
  habit: 'Hanging a piece or pawn on the square it moved to',
  advice: 'Before you let go of a piece, ask what can take it on its new square.',
  detect(facts) {
    const taking = takingOf(facts);
    const { before, after, captured } = facts.played;
    if (!taking || captured || before.board.has(taking.victim)) return undefined;
    const { capture, victim } = taking;
    const piece = `${facts.whose} ${capture.captured} on ${makeSquare(victim)}`;
    const attacker = nameAt(after, capture.move.from);
    const cause =
      victim === capture.move.to
        ? `This puts ${piece}, where ${attacker} attacks it${whyUnsafe(facts, taking)}`
        : `This puts ${piece}, where ${attacker} can take it en passant`;
    return takenReason(taking, cause, `put the ${capture.captured} where it could be taken`);
  },
};
