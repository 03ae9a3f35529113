// Sets the line played beside the best line, so that a recapture is no win and a piece lost either way is no loss.

import type { Square } from 'chessops/types';
import { at } from '../at.ts';
import { LABEL_RULES } from '../grading/labels.ts';
import { hasShortMate, isDecided, SHORT_MATE } from '../grading/loss.ts';
import { lossOf, type Step } from '../grading/steps.ts';
import {
  type Consequence,
  consequence,
  isForced,
  LEAST_LOSS_A_PAWN,
  LONGEST_PLAIN_WIN,
  unconfirmed,
} from './consequence.ts';
import { defended } from './defences.ts';
import { gainOf } from './exchange.ts';
import type { Experiments } from './experiments.ts';
import type { Lines } from './lines.ts';
import { LEAST_PIECE_GAIN, type PlayOut, playOut } from './play-out.ts';
import { balanceOf, captureOf, originOf, type Ply, takesPiece, victimOf, worthOf } from './ply.ts';
import { prizeSquare } from './spoils.ts';
import { isDriven } from './unforced.ts';
import { mateFor, type Variation } from './variation.ts';

export interface Consequences {
  allowed: Consequence | null;
  missed: Consequence | null;
  /** Where the mover's pieces and pawns stand that are soon taken in the best line too. */
  lostAnyway: Square[];
}

export const NOTHING: Consequences = { allowed: null, missed: null, lostAnyway: [] };

/** What the first mover of a line wins, and what the other side wins in answer. One of them at most has a gain. */
function tallyOf([first, ...rest]: readonly Ply[]): { won: PlayOut; lost: PlayOut } {
  const lost = playOut(rest, first);
  return { lost, won: playOut(first && lost.gain === 0 ? [first, ...rest] : []) };
}

/**
 * Whether a line wins something that the other move would not have let go, or won, as well. Another piece that is
 * simply taken counts, since the other line then gives its own for something. So does what the other line only
 * gets round to much later.
 */
function makesDifference(line: PlayOut, other: PlayOut): boolean {
  if (line.gain <= 0 || other.gain <= 0) return line.gain > 0;
  if (line.gain - other.gain >= Math.min(other.gain, LEAST_PIECE_GAIN)) return true;
  const isLate = other.plies.length >= LONGEST_PLAIN_WIN && !isForced(other);
  return line.plies.length === 1 && (isLate || prizeSquare(line) !== prizeSquare(other));
}

/** Where the first mover's men stand that are taken for nothing, or not in a trade, early in a line. */
const takenFrom = (plies: readonly Ply[], within = LONGEST_PLAIN_WIN + 1): Square[] =>
  plies.slice(0, within).flatMap(({ captured, move }, index) => {
    const isTrade = [plies[index - 1], plies[index + 1]].some((other) => other?.captured && other.move.to === move.to);
    return index % 2 === 1 && captured && !isTrade ? [originOf(plies, index, -1)] : [];
  });

/**
 * A tactic is still how a blunder is punished where the count shows no more lost than in the best line, or than the
 * move took. It is never sure, so no sentence says that it wins.
 */
function tacticBesides(played: Ply, reply: Variation, step: Step): Consequence | null {
  if (lossOf(step) < LABEL_RULES.blunder.from) return null;
  const retaken = reply.plies[0]?.move.to === played.move.to ? worthOf(played) : 0;
  const found = consequence(playOut(reply.plies, played, retaken), null, reply.nodes);
  const tactics = found?.tactics.filter(({ motif }) => motif !== 'hangingPiece') ?? [];
  return found && tactics.some(({ isAside }) => !isAside) ? { ...found, tactics, isSure: false } : null;
}

/** What an error lets the opponent do, and what it passes up. Each counts only if the best move changes it. */
export function consequencesOf({ played, reply, best }: Lines, step: Step, experiments?: Experiments): Consequences {
  if (best.plies.length === 0) return NOTHING;
  const [mover, opponent] = [played.before.turn, played.after.turn];
  const [ofBest, ofPlayed] = [tallyOf(best.plies), tallyOf([played, ...reply.plies])];
  // What the move took is no excuse for what it allows if the best move takes as much, unless it is just taken back.
  const retaken = reply.plies[0]?.move.to === played.move.to ? worthOf(reply.plies[0]) : 0;
  const isTakenBack =
    takesPiece(played) && captureOf([played, ...reply.plies.slice(0, LONGEST_PLAIN_WIN)], -1, played.move.from);
  const debt =
    ofBest.won.gain >= worthOf(played) && !isTakenBack ? Math.min(worthOf(played), retaken) : worthOf(played);
  const [refutation, chance] = [playOut(reply.plies, played, debt), ofBest.won];
  const mated = mateFor(opponent, best) === null ? mateFor(opponent, reply) : null;
  const isMateGone = mateFor(mover, reply) === null || (hasShortMate(step.before) && lossOf(step) > 0);
  const mating = isMateGone ? mateFor(mover, best) : null;
  const lostAnyway = takenFrom(best.plies);
  // What takes a while to be won may take a while in the best line too.
  const lostToo =
    refutation.plies.length > 1
      ? takenFrom(best.plies, refutation.plies.length + LONGEST_PLAIN_WIN + 2)
      : refutation.gain === 1
        ? lostAnyway
        : [];
  const isSameMan =
    (refutation.gain === 1 || experiments) &&
    refutation.gain > 0 &&
    lostToo.some((square) => square === prizeSquare(refutation));
  // Where a piece costs so little, the best line gives up as much.
  const isLostEitherWay =
    experiments &&
    refutation.gain >= LEAST_PIECE_GAIN &&
    lossOf(step) < LABEL_RULES.mistake.from &&
    (ofBest.lost.gain >= refutation.gain - 1 ||
      takenFrom(best.plies, 2 * LONGEST_PLAIN_WIN).some((square) => square === prizeSquare(refutation)));
  // What is given on the way to mate is a sacrifice.
  const isNoLoss = isSameMan || isLostEitherWay || mateFor(mover, reply) !== null;
  const isAllowed = mated !== null || (!isNoLoss && makesDifference(refutation, ofBest.lost));
  // One of two pieces can be had, and the move played takes the other.
  const isEitherOr =
    chance.gain === ofPlayed.won.gain &&
    takesPiece(played) &&
    !captureOf(best.plies.slice(0, 2 * LONGEST_PLAIN_WIN), 0, victimOf(played));
  const isTakenAnyway =
    chance.gain > 0 &&
    chance.gain <= Math.max(1, gainOf(played)) &&
    played.captured !== undefined &&
    (prizeSquare(chance) === victimOf(played) || isEitherOr);
  const winsMore = !isTakenAnyway && makesDifference(chance, ofPlayed.won) && chance.gain >= ofPlayed.won.gain;
  const isMissed = mating !== null || winsMore;
  const judged = (
    line: PlayOut,
    mateIn: number | null,
    main: Variation,
    before: readonly Ply[],
  ): Consequence | null => {
    // A piece that is there to be taken says more than the long mate that follows.
    const taking = mateIn !== null && mateIn > SHORT_MATE ? playOut(main.plies.slice(0, 4), before[0]) : undefined;
    const taken = taking && taking.gain >= LEAST_PIECE_GAIN ? consequence(taking, null, main.nodes) : null;
    if (taken?.isSure) return taken;
    // Where the score hardly moves, the other side has something for the material, and that is the story.
    const isPaidFor =
      line.plies.length > 1 &&
      line.gain > 1 &&
      line.gain * LEAST_LOSS_A_PAWN > lossOf(step) &&
      !isDecided(step.before, step.after);
    // A pawn that looks well defended is not won if the line gives it back.
    const isLent =
      line.gain === 1 &&
      gainOf(at(line.plies, line.plies.length - 1)) <= 0 &&
      balanceOf(main.plies.slice(0, 2 * LONGEST_PLAIN_WIN)) <= 0;
    const deep = experiments && mateIn === null && !isPaidFor && !isLent && isDriven(line) ? unconfirmed(line) : null;
    if (deep && experiments) return defended(deep, main, before, experiments);
    const found = consequence(line, mateIn, main.nodes, lossOf(step));
    return found && experiments && mateIn === null ? { ...found, isSure: false } : found;
  };
  return {
    lostAnyway,
    allowed: isAllowed ? judged(refutation, mated, reply, [played]) : tacticBesides(played, reply, step),
    missed: isMissed ? judged(mating === null ? chance : playOut(best.plies), mating, best, []) : null,
  };
}
