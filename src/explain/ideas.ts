// What a coach would point out about one move, beyond what it attacks. Each is worded to follow the move.

import { attacks } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import type { Square } from 'chessops/types';
import { makeSquare, opposite } from 'chessops/util';
import { passed } from '../chess/position.ts';
import { capitalise } from '../wording.ts';
import { attackersOf, isTrapped, nameAt, pinsAgainst, valueAt } from './board.ts';
import { isEnPrise, newTargets } from './exchange.ts';
import { filesApart, isPassed, rankFor, weaknessOf } from './pawns.ts';
import { makePly, type Ply, sanOfPly } from './ply.ts';

const [OUTPOST_RANK, SEVENTH_RANK] = [5, 7];

/** Only direct checks are tried, since this runs for most errors. */
export function mateInOne(position: Chess): Ply | undefined {
  const { board, turn } = position;
  const king = board.kingOf(opposite(turn));
  if (king === undefined) return undefined;
  const context = position.ctx();
  for (const from of board[turn]) {
    const role = board.getRole(from) ?? 'king';
    const checkingSquares = attacks({ role, color: opposite(turn) }, king, board.occupied.without(from));
    for (const to of position.dests(from, context).intersect(checkingSquares)) {
      const ply = makePly(position, { from, to });
      if (ply.after.isCheckmate()) return ply;
    }
  }
  return undefined;
}

function threateningMate({ before, after }: Ply): string | undefined {
  const mate = after.isCheck() ? undefined : mateInOne(passed(after));
  return mate && !mateInOne(before) ? `threatens ${sanOfPly(mate)}` : undefined;
}

function trapping(ply: Ply): string | undefined {
  const trapped = ply.after.isCheck() ? undefined : newTargets(ply).find((square) => isTrapped(ply.after, square));
  return trapped === undefined ? undefined : `attacks ${nameAt(ply.after, trapped)} where it has no safe square`;
}

export function pinning({ after, move }: Ply): string | undefined {
  const { board, turn } = after;
  const pin = [...board[turn].intersect(board.king.union(board.queen))]
    .flatMap((behind) => pinsAgainst(after, behind, turn))
    .find(
      ({ pinner, pinned, behind }) =>
        pinner === move.to &&
        !board.pawn.has(pinned) &&
        valueAt(after, behind) > Math.max(valueAt(after, pinned), valueAt(after, pinner)),
    );
  return pin && !isEnPrise(after, move.to)
    ? `pins ${nameAt(after, pin.pinned)} to ${nameAt(after, pin.behind)}`
    : undefined;
}

/** A threat of mate or a trap, by a piece that cannot simply be taken. */
export const blowOf = (ply: Ply): string | undefined =>
  isEnPrise(ply.after, ply.move.to) ? undefined : (threateningMate(ply) ?? trapping(ply));

function isOutpost({ after, before }: Ply, square: Square): boolean {
  const color = before.turn;
  const canChase = (pawn: Square) => filesApart(pawn, square) === 1 && rankFor(color, pawn) > rankFor(color, square);
  const isBacked = attackersOf(after, square, color).intersects(after.board.pawn);
  return (
    rankFor(color, square) >= OUTPOST_RANK && isBacked && ![...after.board.pieces(after.turn, 'pawn')].some(canChase)
  );
}

function placing(ply: Ply): string | undefined {
  const { before, after, move, role } = ply;
  const square = makeSquare(move.to);
  if (role === 'pawn')
    return isPassed(after.board, move.to) &&
      !isPassed(before.board, move.from) &&
      rankFor(before.turn, move.to) >= OUTPOST_RANK - 1
      ? `makes a passed pawn on ${square}`
      : undefined;
  if (role === 'king' || role === 'queen' || isEnPrise(after, move.to)) return undefined;
  if (isOutpost(ply, move.to)) return `plants the ${role} on ${square}, where no pawn can drive it off`;
  const comesIn = rankFor(before.turn, move.to) === SEVENTH_RANK && rankFor(before.turn, move.from) < SEVENTH_RANK;
  return role === 'rook' && comesIn ? 'brings the rook to the seventh rank' : undefined;
}

/** What the first move of a line achieves for good, at once or with the next. */
export function planOf([ply, answer, next]: readonly Ply[]): string | undefined {
  if (!ply) return undefined;
  const { before, after, move } = ply;
  if (ply.captured && answer?.move.to === move.to) {
    const spoilsPawns =
      answer.role === 'pawn' && weaknessOf(answer.after.board, after.turn) > weaknessOf(before.board, after.turn);
    return spoilsPawns ? `leaves ${capitalise(after.turn)} with weak pawns after ${sanOfPly(answer)}` : undefined;
  }
  const goesOn = next?.move.from === move.to && !next.captured && next.role !== 'pawn' && placing(next);
  return placing(ply) ?? (goesOn ? `heads for a strong post on ${makeSquare(next.move.to)}` : undefined);
}
