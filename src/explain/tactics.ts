import { between, kingAttacks } from 'chessops/attacks';
import { SquareSet } from 'chessops/squareSet';
import type { Square } from 'chessops/types';
import { makeSquare, opposite } from 'chessops/util';
import { at } from '../at.ts';
import { afterMove } from '../chess/position.ts';
import { listOf } from '../wording.ts';
import {
  attackersOf,
  isDefended,
  isLoose,
  nameAt,
  type Pin,
  pinsAgainst,
  staysOnLine,
  targetsOf,
  VALUES,
  valueAt,
} from './board.ts';
import { MOTIFS, type Motif } from './motifs.ts';
import { type PlayOut, type Ply, worthOf } from './play-out.ts';

interface Sighting {
  /** Ends the sentence "Allows Nc7+, …". */
  clause: string;
  /** The attacks that make the tactic, once its move is played. */
  attacks: [Square, Square][];
}

export interface Tactic extends Sighting {
  motif: Motif;
  /** The index in the line of the move that makes it. */
  index: number;
}

/** Looks at one of the attacker's moves. */
type Detector = (line: PlayOut, index: number) => Sighting | undefined;

const isPiece = (ply: Ply | undefined): ply is Ply => ply?.captured !== undefined && ply.captured !== 'pawn';
const isLast = ({ plies }: PlayOut, index: number): boolean => index === plies.length - 1;

const hangingPiece: Detector = ({ plies, gain, mates, previous }, index) => {
  const ply = at(plies, index);
  if (index > 0 || !isPiece(ply) || isDefended(ply.before, ply.move.to, ply.after.turn)) return undefined;
  // Taking back in a trade is no gift.
  if ((previous?.move.to === ply.move.to && worthOf(ply) <= worthOf(previous)) || (!mates && gain < 2))
    return undefined;
  return { clause: `taking ${nameAt(ply.before, ply.move.to).replace('the', 'the undefended')}`, attacks: [] };
};

const fork: Detector = ({ plies, mates }, index) => {
  const { after, move, role } = at(plies, index);
  if (mates || role === 'king') return undefined;
  const targets = [...targetsOf(after, move.to).diff(after.board.pawn)]
    .filter(
      (target) =>
        valueAt(after, target) > valueAt(after, move.to) ||
        (!isDefended(after, target, after.turn) && !targetsOf(after, target).has(move.to)),
    )
    .sort((a, b) => valueAt(after, b) - valueAt(after, a));
  const [reply, capture] = [plies[index + 1], plies[index + 2]];
  // The only way out may be to give something dearer for the forking piece.
  const isPaidFor = reply?.move.to === move.to && capture?.move.to === move.to && VALUES[reply.role] > VALUES[role];
  const winsTarget = plies.some(
    (later, step) => step > index && (step - index) % 2 === 0 && isPiece(later) && targets.includes(later.move.to),
  );
  const sellsTarget =
    reply !== undefined && targets.includes(reply.move.from) && isPiece(capture) && capture.move.to === reply.move.to;
  if (
    targets.length < 2 ||
    !(isPaidFor || (sellsTarget && !isLoose(after, move.to)) || (winsTarget && reply?.move.to !== move.to))
  )
    return undefined;
  return {
    clause: `forking ${listOf(targets.map((target) => nameAt(after, target)))}`,
    attacks: targets.map((target) => [move.to, target]),
  };
};

const skewer: Detector = ({ plies }, index) => {
  const { after } = at(plies, index);
  const [flight, capture] = [plies[index + 1], plies[index + 2]];
  if (!flight || !capture?.captured || flight.move.to === capture.move.to) return undefined;
  const { from, to } = capture.move;
  if (!between(from, to).has(flight.move.from) || VALUES[flight.role] <= VALUES[capture.captured]) return undefined;
  if (VALUES[flight.role] < VALUES.rook || !isLoose(capture.before, to) || !after.board.has(to)) return undefined;
  return { clause: `skewering ${nameAt(after, flight.move.from)} and ${nameAt(after, to)}`, attacks: [[from, to]] };
};

const discoveredAttack: Detector = ({ plies }, index) => {
  const { before, after, move, role } = at(plies, index);
  if (role === 'king' && before.board[before.turn].has(move.to)) return undefined;
  const king = after.board.kingOf(after.turn);
  const checker = after.ctx().checkers.without(move.to).first();
  if (king !== undefined && checker !== undefined) {
    return { clause: `a discovered check from ${nameAt(after, checker)}`, attacks: [[checker, king]] };
  }
  const capture = plies[index + 2];
  if (!capture?.captured) return undefined;
  const { from, to } = capture.move;
  if (from === move.to || to === move.to || to === plies[index + 1]?.move.to || !between(from, to).has(move.from))
    return undefined;
  if (!targetsOf(after, from).has(to)) return undefined;
  return { clause: `uncovering an attack by ${nameAt(after, from)} on ${nameAt(after, to)}`, attacks: [[from, to]] };
};

const pin: Detector = ({ plies }, index) => {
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
          found.pinner === move.to ? `pinning ${piece} to the king` : `attacking ${piece}, which is pinned to the king`,
        attacks,
      };
    }
  }
  return undefined;
};

const trappedPiece: Detector = (line, index) => {
  const { after } = at(line.plies, index);
  const [reply, capture] = [line.plies[index + 1], line.plies[index + 2]];
  if (line.mates || !reply || !isPiece(capture) || !isLast(line, index + 2) || after.isCheck()) return undefined;
  const square = reply.move.to === capture.move.to ? reply.move.from : capture.move.to;
  if (!isLoose(after, square) || after.ctx().blockers.has(square)) return undefined;
  const isEscape = (to: Square) =>
    valueAt(after, to) >= valueAt(after, square) || !isLoose(afterMove(after, { from: square, to }), to);
  if (after.board.pawn.has(square) || [...after.dests(square)].some(isEscape)) return undefined;
  const hunters = attackersOf(after, square, opposite(after.turn));
  return { clause: `trapping ${nameAt(after, square)}`, attacks: [...hunters].map((from) => [from, square]) };
};

const promotion: Detector = ({ plies }, index) => {
  const { move } = at(plies, index);
  return move.promotion ? { clause: `promoting on ${makeSquare(move.to)}`, attacks: [] } : undefined;
};

const mate: Detector = (line, index) =>
  line.mates && isLast(line, index) ? { clause: 'with mate', attacks: [] } : undefined;

const backRankMate: Detector = (line, index) => {
  const { after } = at(line.plies, index);
  const king = after.board.kingOf(after.turn);
  const rank = SquareSet.backrank(after.turn);
  if (!mate(line, index) || king === undefined || !rank.has(king) || !after.ctx().checkers.intersects(rank))
    return undefined;
  // As in Lichess's theme, the king's own men alone wall it in: with one of them under attack it is another mate.
  const isWall = (square: Square) =>
    after.board[after.turn].has(square) && attackersOf(after, square, opposite(after.turn)).isEmpty();
  const isWalledIn = [...kingAttacks(king).diff(rank)].every(isWall);
  return isWalledIn ? { clause: 'with a back-rank mate', attacks: [] } : undefined;
};

const DETECTORS: Record<Motif, Detector> = {
  backRankMate,
  mate,
  hangingPiece,
  fork,
  skewer,
  discoveredAttack,
  pin,
  trappedPiece,
  promotion,
};

/** Each motif that the line shows, at its first appearance. */
export function tacticsIn(line: PlayOut): Tactic[] {
  return MOTIFS.flatMap((motif) => {
    for (let index = 0; index < line.plies.length; index += 2) {
      const sighting = DETECTORS[motif](line, index);
      if (sighting) return [{ motif, index, ...sighting }];
    }
    return [];
  });
}
