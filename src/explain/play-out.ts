import { at } from '../at.ts';
import { VALUES } from './board.ts';
import { cheapestCapture, gainOf, withExchangeFinished } from './exchange.ts';
import { everyOther, type Ply, takesPiece, worthOf } from './ply.ts';

/** A line as far as its point: the mate, or the capture that wins material for good. */
export interface PlayOut {
  plies: Ply[];
  /** The move that led to the line's first position. */
  previous: Ply | undefined;
  /** How much of what that move took counts against the gain. */
  debt: number;
  /** How the engine goes on from the point. */
  rest: Ply[];
  /** Every move that the gain counts: `previous` if what it took is owed, and the exchanges that follow the point. */
  counted: Ply[];
  mates: boolean;
  /** The pawns' worth of material that the side to move comes out ahead by. */
  gain: number;
}

/** Beyond this a short search's line is a guess, and no club player would call it one tactic. */
const MOST_TACTICAL_MOVES = 5;
export const LEAST_PIECE_GAIN = 2;
const LATE_PLY = 5;

export const isLast = ({ plies }: PlayOut, index: number): boolean => index === plies.length - 1;

/** The last capture looks as if it could be answered in kind, and the engine's line does not. */
export function isLeftUntaken({ plies, rest }: PlayOut): boolean {
  const last = plies.at(-1);
  return last !== undefined && gainOf(last) <= 0 && rest[0] !== undefined && rest[0].move.to !== last.move.to;
}

/** The first mover's material balance after each ply. */
function balances(plies: readonly Ply[], opening: number): number[] {
  let balance = opening;
  return plies.map((ply, index) => {
    balance += index % 2 === 0 ? worthOf(ply) : -worthOf(ply);
    return balance;
  });
}

/** The last ply of the answer to a move. A capture that is taken straight back is not the end of it. */
function answerEnd(plies: readonly Ply[], index: number): number {
  const [reply, next] = [plies[index + 1], plies[index + 2]];
  if (!reply) return index;
  return worthOf(reply) > 0 && next?.move.to === reply.move.to ? answerEnd(plies, index + 2) : index + 1;
}

/**
 * A gain that is given back within two moves, and not regained at once, was only part of an exchange. Moves that are
 * answered by a check do not count among those, since a check only puts off taking back.
 */
function lastingOf(totals: readonly number[], isAnsweredByCheck: (index: number) => boolean): number[] {
  return totals.map((total, index) => {
    const later = totals.filter(
      (_, other) => other > index && (other === totals.length - 1 || !isAnsweredByCheck(other)),
    );
    const [next = total, second = next, third] = later;
    return Math.min(total, Math.max(next, second), third === undefined ? total : Math.max(second, third));
  });
}

const dearestOf = (moves: readonly Ply[]): number =>
  Math.max(0, ...moves.map(({ captured }) => (captured ? VALUES[captured] : 0)));

/** The first move that wins something, or a later one if checks lead on to a dearer piece. */
function pointOf(own: readonly Ply[], gains: readonly number[]): number {
  const first = gains.findIndex(
    (gain, index) => gain >= LEAST_PIECE_GAIN && own.slice(0, index + 1).some((ply) => worthOf(ply) > VALUES.pawn),
  );
  if (first < 0) return gains.findIndex((gain) => gain > 0);
  const further = gains.findIndex(
    (gain, index) =>
      index > first &&
      gain >= at(gains, first) + LEAST_PIECE_GAIN &&
      own.slice(first, index).every(({ after }) => after.isCheck()) &&
      dearestOf([at(own, index)]) > dearestOf(own.slice(0, index)),
  );
  return Math.max(first, further);
}

/** An engine often leaves a recapture for later. Where it would still leave a gain, it is taken as made. */
function recapturePutOff(point: Ply, answer: Ply | undefined, gain: number): Ply | undefined {
  const recapture = answer?.move.to === point.move.to ? undefined : cheapestCapture(point.after, point.move.to);
  const isFree = recapture !== undefined && gainOf(recapture) === worthOf(recapture);
  return isFree && worthOf(recapture) < Math.min(gain, worthOf(point)) ? recapture : undefined;
}

export function playOut(line: readonly Ply[], previous?: Ply, debt = previous ? worthOf(previous) : 0): PlayOut {
  if (line.length % 2 === 1 && line.at(-1)?.after.isCheckmate())
    return { plies: [...line], previous, debt, rest: [], counted: [], mates: true, gain: 0 };
  const [plies, owed] = [withExchangeFinished(line), previous && debt > 0 ? [previous] : []];
  const [own, running] = [everyOther(plies), balances(plies, 0 - debt)];
  const totals = own.map((_, index) => at(running, answerEnd(plies, index * 2)));
  const lasting = lastingOf(totals, (index) => plies[index * 2 + 1]?.after.isCheck() ?? false);
  const [first, ...onward] = plies;
  const plain = first ? gainOf(first) - debt : 0;
  // A defender who is lost anyway may throw in more, but the piece that was left to be taken is the point.
  if (first && plain >= LEAST_PIECE_GAIN && at(totals, 0) > plain + VALUES.pawn && at(lasting, 0) >= plain) {
    const counted = [...owed, ...withExchangeFinished([first])];
    return { plies: [first], previous, debt, rest: onward, counted, mates: false, gain: plain };
  }
  // A move wins something only if it takes it: not the first move of an exchange that ends in a gain.
  const gains = lasting
    .slice(0, MOST_TACTICAL_MOVES)
    .map((gain, index) => (worthOf(at(own, index)) > 0 && at(running, index * 2) >= gain ? gain : 0));
  const point = pointOf(own, gains);
  if (point < 0) return { plies: [], previous, debt, rest: plies, counted: [], mates: false, gain: 0 };
  const gain = at(gains, point);
  // A piece that is given back later is part of the price.
  const settled = totals.findIndex((total, index) => index >= point && total - gain < LEAST_PIECE_GAIN);
  const [shown, rest] = [plies.slice(0, point * 2 + 1), plies.slice(point * 2 + 1)];
  const putOff = recapturePutOff(at(own, point), rest[0], gain);
  const whole = putOff ? [...shown, putOff] : plies.slice(0, answerEnd(plies, settled * 2) + 1);
  // A piece that is simply taken is the prize, whatever else changes hands much later.
  const isPlain =
    point === 0 &&
    plain >= LEAST_PIECE_GAIN &&
    whole.slice(LATE_PLY).some((ply) => takesPiece(ply) && ply.move.to !== first?.move.to);
  const counted = isPlain ? withExchangeFinished(shown) : whole;
  return {
    plies: shown,
    previous,
    debt,
    rest,
    counted: [...owed, ...counted],
    mates: false,
    gain: putOff ? Math.min(gain, at(running, point * 2) - worthOf(putOff)) : gain,
  };
}
