import { attacks, between } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import type { Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import { isDefended, manAt, type Pin, pinsAgainst, staysOnLine, targetsOf, VALUES, valueAt } from '../board.ts';
import { gainOf, isEnPrise } from '../exchange.ts';
import { isLast, type PlayOut } from '../play-out.ts';
import { captureOf } from '../ply.ts';
import type { Detector } from './entry.ts';

/** One way in which a pin makes a move work. */
type Use = (
  line: PlayOut,
  index: number,
  found: Pin,
) => 'pin' | 'leavesPinned' | 'attackOnPinned' | 'cannotTake' | 'cannotTakeBack' | 'cannotBlock' | undefined;

/** The men that the pinned one attacks and may not take. */
const outOfReach = (position: Chess, found: Pin): Square[] =>
  [...targetsOf(position, found.pinned)].filter((square) => !staysOnLine(found, square));

const wouldWin = (position: Chess, { pinned }: Pin, square: Square): boolean =>
  valueAt(position, square) > valueAt(position, pinned) || !isDefended(position, square, opposite(position.turn));

/** A piece that can trade itself for its pinner is not held by the pin. */
const canTradeOff = (position: Chess, { pinned, pinner }: Pin): boolean =>
  valueAt(position, pinned) <= valueAt(position, pinner) && targetsOf(position, pinned).has(pinner);

const cannotTake: Use = (line, index, found) => {
  const { after, move, captured } = at(line.plies, index);
  if (!outOfReach(after, found).includes(move.to)) return undefined;
  // Even a level trade would do, if it ended a check or saved the pinned piece.
  if (!wouldWin(after, found, move.to) && !after.isCheck() && !captureOf(line.plies, index, found.pinned))
    return undefined;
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
  const capture = captureOf(plies, index, pinned);
  // A pin that ends in a level trade has won nothing.
  if (capture?.move.to === pinned && gainOf(capture) > 0) return true;
  const isDoomed = isNew && valueAt(after, pinned) > valueAt(after, pinner);
  return (isDoomed || next.move.to === reply.move.to) && isEnPrise(after, pinned);
}

const cannotFlee: Use = (line, index, found) => {
  const { before, after, move } = at(line.plies, index);
  const { pinned, pinner } = found;
  // With a check on, it could not have moved anyway.
  if (line.mates || isLast(line, index) || after.isCheck() || canTradeOff(after, found)) return undefined;
  const isNew = !stood(before, found);
  if (!(isNew || targetsOf(after, move.to).has(pinned)) || !isCashed(line, index, found, isNew)) return undefined;
  if (!isNew) return 'attackOnPinned';
  return pinner === move.to ? 'pin' : 'leavesPinned';
};

/** The pin is not the move's point, but costs a piece: one that the pinned man would win, or that man itself. */
function isCostly({ plies }: PlayOut, index: number, found: Pin): boolean {
  const [{ after, move }, { pinned }] = [at(plies, index), found];
  if (after.isCheck()) return false;
  const isPiece = (square: Square) => !after.board.pawn.has(square);
  const isSpared = (square: Square) => square !== move.to && isPiece(square) && wouldWin(after, found, square);
  if (outOfReach(after, found).some(isSpared)) return true;
  const falls = captureOf(plies, index, pinned)?.move.to === pinned;
  return falls && isPiece(pinned) && !canTradeOff(after, found) && isEnPrise(after, pinned);
}

/** Only a pin to the king, as in Lichess's theme. */
export const pin: Detector = (line, index) => {
  const { after } = at(line.plies, index);
  const king = after.board.kingOf(after.turn);
  if (king === undefined) return undefined;
  const pins = pinsAgainst(after, king, after.turn);
  for (const found of pins) {
    const kind = cannotFlee(line, index, found) ?? cannotTake(line, index, found) ?? cannotBlock(line, index, found);
    if (kind) return { mechanism: { kind, targets: [manAt(after, found.pinned), manAt(after, king)] } };
  }
  return pins.some((found) => isCostly(line, index, found)) ? { isAside: true } : undefined;
};
