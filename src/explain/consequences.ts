import type { Square } from 'chessops/types';
import { at } from '../at.ts';
import type { Color } from '../chess/game.ts';
import { seenBy } from '../chess/score.ts';
import { lossOf, type Step } from '../grading/steps.ts';
import { gainOf, isEnPrise } from './exchange.ts';
import type { Lines, Variation } from './lines.ts';
import type { Motif } from './motifs.ts';
import { isLeftUntaken, LEAST_PIECE_GAIN, type PlayOut, playOut } from './play-out.ts';
import { everyOther, isForcing, originOf, type Ply, victimOf, worthOf } from './ply.ts';
import { prizeSquare } from './spoils.ts';
import { type Tactic, tacticsIn } from './tactics.ts';

/** What a line wins and how. */
export interface Consequence {
  line: PlayOut;
  /** The engine's count, which holds even where its line stops short of the mate. */
  mateIn: number | null;
  tactics: Tactic[];
  /** Sure enough for a sentence to say that it wins. */
  isSure: boolean;
}

export interface Consequences {
  allowed: Consequence | null;
  missed: Consequence | null;
  /** Where the mover's pieces and pawns stand that are soon taken in the best line too. */
  lostAnyway: Square[];
}

/** In plies. */
const [LONGEST_PAWN_WIN, LONGEST_PLAIN_WIN] = [3, 5];

/** In plies. A line that stops at its point has not shown that the gain is kept. */
const LEAST_SEQUEL = 2;

/** A line that wins far more than the score says has a bad move in its tail. */
const LEAST_LOSS_A_PAWN = 30;

export function mateFor(color: Color, { score }: Pick<Variation, 'score'>): number | null {
  const seen = score && seenBy(color, score);
  return seen && 'mate' in seen && seen.mate > 0 ? seen.mate : null;
}

/** A line from fewer nodes than this is believed only where the board bears it out. */
export const TRUSTED_NODES = 10_000;

const isForced = ({ plies }: PlayOut): boolean => everyOther(plies).every(isForcing);

/** It takes what is there to be taken: anything in one move, or a piece, whatever is then traded. */
function isPlain(line: PlayOut): boolean {
  const taken = gainOf(at(line.plies, 0));
  return line.plies.length === 1 ? taken > 0 : taken >= LEAST_PIECE_GAIN && line.plies.length === 3 && isForced(line);
}

/** The defender throws away a piece that nothing threatened. It may have to, but the line does not show why. */
function isGivenFreely({ plies }: PlayOut): boolean {
  const [gift, capture] = plies.slice(-2);
  if (!gift || capture?.move.to !== gift.move.to || gift.role === 'pawn' || gift.before.isCheck()) return false;
  return plies.at(-3)?.move.to !== gift.move.to && !isEnPrise(gift.before, gift.move.from) && gainOf(gift) < 0;
}

export function consequence(
  line: PlayOut,
  mateIn: number | null,
  nodes: number,
  loss = Number.POSITIVE_INFINITY,
): Consequence | null {
  if (mateIn !== null) return { line, mateIn, tactics: tacticsIn(line), isSure: true };
  if (line.gain <= 0) return null;
  const tactics = tacticsIn(line);
  if (isPlain(line)) return { line, mateIn, tactics, isSure: true };
  // A pawn that falls after several quiet moves is one of many things that might happen, and explains nothing.
  const isSoon = line.plies.length <= (line.gain > 1 ? LONGEST_PLAIN_WIN : LONGEST_PAWN_WIN) + (isForced(line) ? 2 : 0);
  const fitsScore = line.gain * LEAST_LOSS_A_PAWN <= loss;
  const isDoubtful = isGivenFreely(line) || (line.gain === 1 && tactics.length === 0 && isLeftUntaken(line));
  const isSure = fitsScore && nodes >= TRUSTED_NODES && line.rest.length >= LEAST_SEQUEL && !isDoubtful;
  const isTactic = tactics.length > 0 && (isSoon || line.gain > 1);
  return (isSoon && fitsScore) || isTactic ? { line, mateIn, tactics, isSure } : null;
}

const MATE_WEIGHT = 100;

export const weightOf = (found: Consequence | null): number =>
  found ? (found.mateIn === null ? found.line.gain : MATE_WEIGHT) : 0;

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
const takenFrom = (plies: readonly Ply[]): Square[] =>
  plies.slice(0, LONGEST_PLAIN_WIN + 1).flatMap(({ captured, move }, index) => {
    const isTrade = [plies[index - 1], plies[index + 1]].some((other) => other?.captured && other.move.to === move.to);
    return index % 2 === 1 && captured && !isTrade ? [originOf(plies, index, -1)] : [];
  });

/** What an error lets the opponent do, and what it passes up. Each counts only if the best move changes it. */
export function consequencesOf({ played, reply, best }: Lines, step: Step): Consequences {
  if (best.plies.length === 0) return { allowed: null, missed: null, lostAnyway: [] };
  const [mover, opponent] = [played.before.turn, played.after.turn];
  const [ofBest, ofPlayed] = [tallyOf(best.plies), tallyOf([played, ...reply.plies])];
  // What the move took is no excuse for what it allows if the best move takes as much, unless it is just taken back.
  const retaken = reply.plies[0]?.move.to === played.move.to ? worthOf(reply.plies[0]) : 0;
  const debt = ofBest.won.gain >= worthOf(played) ? Math.min(worthOf(played), retaken) : worthOf(played);
  const [refutation, chance] = [playOut(reply.plies, played, debt), ofBest.won];
  const mated = mateFor(opponent, best) === null ? mateFor(opponent, reply) : null;
  const mating = mateFor(mover, reply) === null ? mateFor(mover, best) : null;
  const lostAnyway = takenFrom(best.plies);
  const isSamePawn = refutation.gain === 1 && lostAnyway.some((square) => square === prizeSquare(refutation));
  const isAllowed = mated !== null || (!isSamePawn && makesDifference(refutation, ofBest.lost));
  const isTakenAnyway = chance.gain > 0 && played.captured !== undefined && prizeSquare(chance) === victimOf(played);
  const winsMore = !isTakenAnyway && makesDifference(chance, ofPlayed.won) && chance.gain >= ofPlayed.won.gain;
  const isMissed = mating !== null || winsMore;
  return {
    lostAnyway,
    allowed: isAllowed ? consequence(refutation, mated, reply.nodes, lossOf(step)) : null,
    missed: isMissed
      ? consequence(mating === null ? chance : playOut(best.plies), mating, best.nodes, lossOf(step))
      : null,
  };
}

export function motifsOf(found: Consequence | null): Motif[] {
  const motifs = found?.tactics.map((tactic) => tactic.motif) ?? [];
  return found?.mateIn && !motifs.includes('mate') ? ['mate', ...motifs] : motifs;
}
