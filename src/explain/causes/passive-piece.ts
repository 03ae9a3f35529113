import { makeSquare } from 'chessops/util';
import { count } from '../../wording.ts';
import { mobilityAt, mobilityOf, officersOf } from '../activity.ts';
import { type Facts, ownAt } from '../facts.ts';
import { sanOfPly } from '../ply.ts';
import { byContrast, type Contrast } from './contrast.ts';
import type { CauseEntry, Reason } from './entry.ts';

/** In squares. */
const [LEAST_CHANGE, LEAST_LASTING_CHANGE, MOST_SHUT_IN] = [3, 7, 3];

function shutIn(facts: Facts, { mover, reply }: Contrast): Reason | undefined {
  const { before, after, move } = facts.played;
  const origin = (square: number) => (square === move.to ? move.from : square);
  const square = [...officersOf(after, mover)].find((piece) => {
    const left = mobilityAt(after, piece);
    return (
      before.board.has(origin(piece)) &&
      left <= MOST_SHUT_IN &&
      mobilityAt(before, origin(piece)) - left >= LEAST_CHANGE
    );
  });
  if (square === undefined) return undefined;
  const left = mobilityAt(after, square);
  const text = `This shuts in ${ownAt(facts, after, square)}, which is left with ${left === 0 ? 'no safe move' : `at most ${count(left, 'square')} to go to`}.`;
  return { text, gist: `shut in the ${after.board.getRole(square)}`, about: 'refutation', shown: [reply] };
}

function leftIdle(facts: Facts, { mover, better }: Contrast): Reason | undefined {
  const { before, after, move, captured } = better;
  const gainAt = (square: number) =>
    mobilityAt(after, square) - mobilityAt(before, square === move.to ? move.from : square);
  const [freed] = [...officersOf(after, mover)]
    .filter((square) => square === move.to || before.board.has(square))
    .sort((a, b) => gainAt(b) - gainAt(a));
  if (captured || freed === undefined || gainAt(freed) < LEAST_CHANGE) return undefined;
  const origin = freed === move.to ? move.from : freed;
  if (origin === facts.played.move.from || mobilityAt(facts.played.after, origin) > mobilityAt(before, origin))
    return undefined;
  const remedy = freed === move.to ? `puts it to work on ${makeSquare(freed)}` : 'opens a line for it';
  const text = `This leaves ${ownAt(facts, before, origin)} with little to do. ${sanOfPly(better)} ${remedy}.`;
  return mobilityAt(before, origin) > LEAST_LASTING_CHANGE
    ? undefined
    : { text, gist: `left the ${before.board.getRole(origin)} idle`, about: 'better', shown: [better] };
}

export const passivePiece: CauseEntry<'passivePiece'> = {
  name: 'passivePiece',
  family: 'quiet',
  title: 'Left a piece out of play',
  advice: 'When nothing is urgent, find your worst piece and give it a better square.',
  detect: byContrast((facts, contrast) => {
    const { outcome, mover } = contrast;
    if (mobilityOf(outcome.best, mover) - mobilityOf(outcome.played, mover) < LEAST_LASTING_CHANGE) return undefined;
    return shutIn(facts, contrast) ?? leftIdle(facts, contrast);
  }),
};
