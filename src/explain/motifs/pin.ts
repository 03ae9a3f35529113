import { attacks, between } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import { isDefended, manAt, type Pin, pinsAgainst, staysOnLine, targetsOf, VALUES, valueAt } from '../board.ts';
import { isEnPrise } from '../exchange.ts';
import { isLast, type PlayOut } from '../play-out.ts';
import type { MotifEntry } from './entry.ts';
import { captureOf } from './fate.ts';

/** One way in which a pin makes a move work. */
type Use = (
  line: PlayOut,
  index: number,
  found: Pin,
) => 'pin' | 'leavesPinned' | 'attackOnPinned' | 'cannotTake' | 'cannotTakeBack' | 'cannotBlock' | undefined;

const cannotTake: Use = (line, index, found) => {
  const { before, after, move, captured } = at(line.plies, index);
  if (!targetsOf(after, found.pinned).has(move.to) || staysOnLine(found, move.to)) return undefined;
  const wouldPay = valueAt(after, move.to) > valueAt(after, found.pinned) || !isDefended(after, move.to, before.turn);
  // Even a level trade would do, if it ended a check or saved the pinned piece.
  if (!wouldPay && !after.isCheck() && !captureOf(line.plies, index, found.pinned)) return undefined;
  // The pin is no reason if another piece takes just as cheaply.
  const reply = line.plies[index + 1] ?? line.rest[0];
  if (reply?.move.to === move.to && VALUES[reply.role] <= valueAt(after, found.pinned)) return undefined;
  return captured ? 'cannotTakeBack' : 'cannotTake';
};

const cannotBlock: Use = ({ plies, mates }, index, { pinned, behind }) => {
  const { after } = at(plies, index);
  const [checker, piece] = [after.ctx().checkers.singleSquare(), after.board.get(pinned)];
  if (!mates || checker === undefined || !piece || piece.role === 'pawn') return undefined;
  const wouldBlock = attacks(piece, pinned, after.board.occupied).intersects(between(checker, behind));
  return wouldBlock ? 'cannotBlock' : undefined;
};

/** Whether the pin was there before the move that is played in `before`. */
const stood = (before: Chess, { pinner, pinned, behind }: Pin): boolean =>
  pinsAgainst(before, behind, opposite(before.turn)).some((old) => old.pinner === pinner && old.pinned === pinned);

/** The pinned piece falls where it stands, or the other side pays to get out of losing it. */
function isCashed({ plies }: PlayOut, index: number, { pinned, pinner }: Pin, isNew: boolean): boolean {
  const [{ after }, reply, next] = [at(plies, index), at(plies, index + 1), at(plies, index + 2)];
  // Pawns stand pinned in front of their king all the time.
  if (after.board.pawn.has(pinned)) return isNew && next.move.to === pinned;
  if (captureOf(plies, index, pinned)?.move.to === pinned) return true;
  const isDoomed = isNew && valueAt(after, pinned) > valueAt(after, pinner);
  return (isDoomed || next.move.to === reply.move.to) && isEnPrise(after, pinned);
}

const cannotFlee: Use = (line, index, found) => {
  const { before, after, move } = at(line.plies, index);
  const { pinned, pinner } = found;
  // With a check on, it could not have moved anyway.
  if (line.mates || isLast(line, index) || after.isCheck()) return undefined;
  // A piece that can trade itself for its pinner is not held by the pin.
  if (valueAt(after, pinned) <= valueAt(after, pinner) && targetsOf(after, pinned).has(pinner)) return undefined;
  const isNew = !stood(before, found);
  if (!(isNew || targetsOf(after, move.to).has(pinned)) || !isCashed(line, index, found, isNew)) return undefined;
  if (!isNew) return 'attackOnPinned';
  return pinner === move.to ? 'pin' : 'leavesPinned';
};

export const pin: MotifEntry<'pin'> = {
  name: 'pin',
  code: 6,
  habit: { you: 'lose material to pins', other: 'loses material to pins' },
  advice: 'Do not count a pinned piece as a defender, and break the pin before a second attacker arrives.',
  detect(line, index) {
    const { after } = at(line.plies, index);
    const king = after.board.kingOf(after.turn);
    if (king === undefined) return undefined;
    for (const found of pinsAgainst(after, king, after.turn)) {
      const kind = cannotFlee(line, index, found) ?? cannotTake(line, index, found) ?? cannotBlock(line, index, found);
      if (kind) return { mechanism: { kind, targets: [manAt(after, found.pinned), manAt(after, king)] } };
    }
    return undefined;
  },
};
