import type { Color } from '../chess/game.ts';
import { seenBy } from '../chess/score.ts';
import { lossOf, type Step } from '../grading/steps.ts';
import type { Lines, Variation } from './lines.ts';
import type { Motif } from './motifs.ts';
import { LEAST_PIECE_GAIN, type PlayOut, playOut } from './play-out.ts';
import { everyOther, isForcing, worthOf } from './ply.ts';
import { type Tactic, tacticsIn } from './tactics.ts';

/** What a line wins and how. */
export interface Consequence {
  line: PlayOut;
  /** The engine's count, which holds even where its line stops short of the mate. */
  mateIn: number | null;
  tactics: Tactic[];
}

export interface Consequences {
  allowed: Consequence | null;
  missed: Consequence | null;
}

/** In plies. */
const [LONGEST_PAWN_WIN, LONGEST_PLAIN_WIN] = [3, 5];

/** A line that wins far more than the score says has a bad move in its tail. */
const LEAST_LOSS_A_PAWN = 30;

export function mateFor(color: Color, { score }: Pick<Variation, 'score'>): number | null {
  const seen = score && seenBy(color, score);
  return seen && 'mate' in seen && seen.mate > 0 ? seen.mate : null;
}

export function consequence(line: PlayOut, mateIn: number | null, loss = Number.POSITIVE_INFINITY): Consequence | null {
  if (mateIn === null && line.gain <= 0) return null;
  const tactics = tacticsIn(line);
  // A pawn that falls after several quiet moves is one of many things that might happen, and explains nothing.
  const isForced = everyOther(line.plies).every(isForcing);
  const isSoon = line.plies.length <= (line.gain > 1 ? LONGEST_PLAIN_WIN : LONGEST_PAWN_WIN) + (isForced ? 2 : 0);
  const isPlain = line.plies.length === 1 || (isSoon && line.gain * LEAST_LOSS_A_PAWN <= loss);
  return mateIn !== null || isPlain || (tactics.length > 0 && (isSoon || line.gain > 1))
    ? { line, mateIn, tactics }
    : null;
}

/** What the first mover comes out ahead by, or behind. */
function netOf(plies: Variation['plies']): number {
  const [first, ...rest] = plies;
  if (!first) return 0;
  const lost = playOut(rest, first).gain;
  return lost > 0 ? -lost : playOut(plies).gain;
}

/** A piece that goes either way is no loss, even if the best line gets a pawn for it. */
const exceeds = (gain: number, anyway: number): boolean =>
  anyway >= LEAST_PIECE_GAIN ? gain - anyway >= LEAST_PIECE_GAIN : gain > Math.max(0, anyway);

/** What an error lets the opponent do, and what it passes up. Each counts only if the best move changes it. */
export function consequencesOf({ played, reply, best }: Lines, step: Step): Consequences {
  if (best.plies.length === 0) return { allowed: null, missed: null };
  const [mover, opponent] = [played.before.turn, played.after.turn];
  const [bestNet, playedNet] = [netOf(best.plies), netOf([played, ...reply.plies])];
  // What the move took is no excuse for what it allows if the best move takes as much, unless it is just taken back.
  const retaken = reply.plies[0]?.move.to === played.move.to ? worthOf(reply.plies[0]) : 0;
  const debt = bestNet >= worthOf(played) ? Math.min(worthOf(played), retaken) : worthOf(played);
  const refutation = playOut(reply.plies, played, debt);
  const chance = playOut(best.plies);
  const mated = mateFor(opponent, best) === null ? mateFor(opponent, reply) : null;
  const mating = mateFor(mover, reply) === null ? mateFor(mover, best) : null;
  return {
    allowed: mated !== null || exceeds(refutation.gain, -bestNet) ? consequence(refutation, mated, lossOf(step)) : null,
    missed: mating !== null || exceeds(chance.gain, playedNet) ? consequence(chance, mating, lossOf(step)) : null,
  };
}

export function motifsOf(found: Consequence | null): Motif[] {
  const motifs = found?.tactics.map((tactic) => tactic.motif) ?? [];
  return found?.mateIn && !motifs.includes('mate') ? ['mate', ...motifs] : motifs;
}
