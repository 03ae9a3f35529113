import { between } from 'chessops/attacks';
import { at } from '../../at.ts';
import { attackersOf, manAt, targetsOf } from '../board.ts';
import { gainOf } from '../exchange.ts';
import { isLast, type PlayOut } from '../play-out.ts';
import { everyOther, isCastling, type Ply, takesPiece } from '../ply.ts';
import type { Mechanism, MotifEntry } from './entry.ts';
import { captureOf } from './fate.ts';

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

export const discoveredAttack: MotifEntry<'discoveredAttack'> = {
  name: 'discoveredAttack',
  code: 5,
  habit: { you: 'allow discovered attacks', other: 'allows discovered attacks' },
  advice:
    'Look through enemy pieces to the bishop, rook or queen behind them, and get your king and queen off that line.',
  detect(line, index) {
    if (isCastling(at(line.plies, index))) return undefined;
    const mechanism = discoveredCheck(line, index) ?? uncoveredCapture(line, index) ?? clearedLine(line, index);
    return mechanism && { mechanism };
  },
};
