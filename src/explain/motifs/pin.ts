import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import { isDefended, nameAt, type Pin, pinsAgainst, staysOnLine, targetsOf, VALUES, valueAt } from '../board.ts';
import type { MotifEntry, Sighting } from './entry.ts';

export const pin: MotifEntry<'pin'> = {
  name: 'pin',
  code: 6,
  habit: 'lose material to pins',
  advice: 'Do not count a pinned piece as a defender, and break the pin before a second attacker arrives.',
  detect({ plies }, index) {
    const { after, move, captured } = at(plies, index);
    const king = after.board.kingOf(after.turn);
    if (king === undefined) return undefined;
    const [reply, next] = [plies[index + 1], plies[index + 2]];
    const cannotTake = (found: Pin) =>
      targetsOf(after, found.pinned).has(move.to) &&
      !staysOnLine(found, move.to) &&
      (valueAt(after, move.to) > valueAt(after, found.pinned) || !isDefended(after, move.to, opposite(after.turn)));
    const cannotFlee = ({ pinned, pinner }: Pin) => {
      const isWorthMore = valueAt(after, pinned) > valueAt(after, pinner);
      const isTaken = plies.some((later, step) => step > index && (step - index) % 2 === 0 && later.move.to === pinned);
      const sellsItself = reply?.move.from === pinned && next?.move.to === reply.move.to && isWorthMore;
      const isAttacked = pinner === move.to || targetsOf(after, move.to).has(pinned);
      return (
        valueAt(after, pinned) > VALUES.pawn && isAttacked && (sellsItself || (isTaken && reply?.move.from !== pinned))
      );
    };
    for (const found of pinsAgainst(after, king, after.turn)) {
      const piece = nameAt(after, found.pinned);
      const attacks: Sighting['attacks'] = [[found.pinner, king]];
      if (cannotTake(found))
        return { clause: `as ${piece} is pinned and cannot ${captured ? 'take back' : 'take it'}`, attacks };
      if (cannotFlee(found)) {
        return {
          clause:
            found.pinner === move.to
              ? `pinning ${piece} to the king`
              : `attacking ${piece}, which is pinned to the king`,
          attacks,
        };
      }
    }
    return undefined;
  },
};
