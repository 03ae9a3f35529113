// One move makes two threats, and only one of them can be met.

import { between } from 'chessops/attacks';
import type { Square } from 'chessops/types';
import { at } from '../../at.ts';
import { attackersOf, isDefended, isLoose, manAt, targetsOf, VALUES, valueAt } from '../board.ts';
import { gainOf } from '../exchange.ts';
import { isLast, type PlayOut } from '../play-out.ts';
import { captureOf, everyOther, isCastling, type Ply, takesPiece } from '../ply.ts';
import type { Detector, Mechanism } from './entry.ts';

/** The pieces that the moved one threatens, the dearest first: those worth more, and those that it could take for free. */
function prongsOf({ after, move }: Ply): Square[] {
  const isFree = (target: Square) => !isDefended(after, target, after.turn) && !targetsOf(after, target).has(move.to);
  return [...targetsOf(after, move.to).diff(after.board.pawn)]
    .filter((target) => valueAt(after, target) > valueAt(after, move.to) || isFree(target))
    .sort((a, b) => valueAt(after, b) - valueAt(after, a));
}

/** Whether the line gets something for the fork. */
function pays(line: PlayOut, index: number, targets: readonly Square[]): boolean {
  const { after, move, role } = at(line.plies, index);
  const [reply, next] = [...line.plies.slice(index + 1), ...line.rest];
  if (!reply || !next) return false;
  // The only way out may be to give something dearer for the forking piece.
  if (reply.move.to === move.to) return next.move.to === move.to && VALUES[reply.role] > VALUES[role];
  // A capture that forks is the line's point already, and goes on to win more.
  if (isLast(line, index)) return takesPiece(next) && next.move.from === move.to && targets.includes(next.move.to);
  // A piece is thrown in the way, or sold for a check.
  const isGivenUp = takesPiece(next) && next.move.to === reply.move.to && !isLoose(after, move.to);
  return isGivenUp || targets.some((target) => captureOf(line.plies, index, target)?.move.to === target);
}

export const fork: Detector = (line, index) => {
  const ply = at(line.plies, index);
  if (line.mates || ply.role === 'king') return undefined;
  const targets = prongsOf(ply);
  if (targets.length < 2 || !pays(line, index, targets)) return undefined;
  return { mechanism: { kind: 'fork', targets: targets.map((target) => manAt(ply.after, target)) } };
};

export const skewer: Detector = ({ plies }, index) => {
  const { after, move } = at(plies, index);
  const [flight, capture] = [plies[index + 1], plies[index + 2]];
  if (!flight || !capture?.captured || flight.move.to === capture.move.to) return undefined;
  const { from, to } = capture.move;
  // The move must make the skewer, by going there or by opening the line.
  if (from !== move.to && !between(from, flight.move.from).has(move.from)) return undefined;
  if (!between(from, to).has(flight.move.from) || VALUES[flight.role] <= VALUES[capture.captured]) return undefined;
  if (VALUES[flight.role] < VALUES.rook || !isLoose(capture.before, to) || !after.board.has(to)) return undefined;
  return { mechanism: { kind: 'skewer', targets: [manAt(after, flight.move.from), manAt(after, to)] } };
};

/** A double check is another theme. */
function discoveredCheck(line: PlayOut, index: number): Mechanism | undefined {
  const { after, move } = at(line.plies, index);
  const [king, checker] = [after.board.kingOf(after.turn), after.ctx().checkers.singleSquare()];
  if (king === undefined || checker === undefined || checker === move.to) return undefined;
  // A capture that nothing could answer needs no check to go with it.
  if (isLast(line, index) && !line.mates && attackersOf(after, move.to, after.turn).isEmpty()) return undefined;
  return { kind: 'discoveredCheck', by: manAt(after, checker), targets: [manAt(after, king)] };
}

/** The uncovered piece goes on to win its target. Only a piece is worth waiting for through other checks and trades. */
function uncoveredCapture({ plies }: PlayOut, index: number): Mechanism | undefined {
  const { after, move } = at(plies, index);
  const cashesIn = (capture: Ply, step: number) => {
    const { from, to } = capture.move;
    if (from === move.to || !between(from, to).has(move.from) || !targetsOf(after, from).has(to)) return false;
    return captureOf(plies, index, to) === capture && (step === 0 || takesPiece(capture)) && gainOf(capture) > 0;
  };
  const capture = everyOther(plies.slice(index + 2)).find(cashesIn);
  if (!capture) return undefined;
  const { from, to } = capture.move;
  return { kind: 'discoveredAttack', by: manAt(after, from), targets: [manAt(after, to)] };
}

/** Two pieces stood on the line: one moves, and the other leaves it to take that one. */
function clearedLine({ plies }: PlayOut, index: number): Mechanism | undefined {
  const { after, move } = at(plies, index);
  const [reply, capture] = [plies[index + 1], plies[index + 2]];
  if (reply?.move.to !== move.to || !takesPiece(capture) || gainOf(capture) <= 0) return undefined;
  const { from, to } = capture.move;
  if (!between(from, to).has(move.from) || !between(from, to).has(reply.move.from)) return undefined;
  return {
    kind: 'clearedLine',
    by: manAt(after, from),
    screen: manAt(after, reply.move.from),
    targets: [manAt(after, to)],
  };
}

export const discoveredAttack: Detector = (line, index) => {
  if (isCastling(at(line.plies, index))) return undefined;
  const mechanism = discoveredCheck(line, index) ?? uncoveredCapture(line, index) ?? clearedLine(line, index);
  return mechanism && { mechanism };
};
