import { at } from '../at.ts';
import type { Evaluation } from '../chess/evaluation.ts';
import { rankOf } from '../chess/score.ts';
import { lossOf, type Replay, type Step } from '../grading/steps.ts';
import type { Motif } from './motifs.ts';
import { type PlayOut, type Ply, playOut, plyOf, worthOf } from './play-out.ts';
import { type Tactic, tacticsIn } from './tactics.ts';

/** What a line wins and how. */
export interface Consequence {
  line: PlayOut;
  /** The engine's count, which holds even where its line stops short of the mate. */
  mateIn: number | null;
  tactics: Tactic[];
}

/** In plies. */
const [LONGEST_PAWN_WIN, LONGEST_PLAIN_WIN] = [3, 5];

/** A line that wins far more than the score says has a bad move in its tail. */
const LEAST_LOSS_A_PAWN = 30;

const mateFor = (sign: 1 | -1, score: Step['before']): number | null =>
  'mate' in score && Math.sign(rankOf(score)) === sign ? Math.abs(score.mate) : null;

function consequence(line: PlayOut, mateIn: number | null, loss: number): Consequence | null {
  if (mateIn === null && line.gain <= 0) return null;
  const tactics = tacticsIn(line);
  // A pawn that falls after several quiet moves is one of many things that might happen, and explains nothing.
  const isSoon = line.plies.length <= (line.gain > 1 ? LONGEST_PLAIN_WIN : LONGEST_PAWN_WIN);
  const isPlain = isSoon && line.gain * LEAST_LOSS_A_PAWN <= loss;
  return mateIn !== null || isPlain || (tactics.length > 0 && (isSoon || line.gain > 1))
    ? { line, mateIn, tactics }
    : null;
}

/**
 * A tactic that wins back what the move took. It is still what the move allows, unless the best move allows it too.
 */
function counterTactic(played: Ply, refutation: readonly string[], bestReply: readonly string[]): Consequence | null {
  const line = playOut(played.after, refutation, played, 'recaptureOnly');
  const tactics = tacticsIn(line).filter(
    ({ motif, index }) => motif !== 'hangingPiece' && !bestReply.slice(0, index + 3).includes(at(refutation, index)),
  );
  return line.gain > 0 && tactics.length > 0 ? { line, mateIn: null, tactics } : null;
}

/** What an error lets the opponent do, and what it passes up. Each counts only if the best move changes it. */
export function consequencesOf(
  replay: Replay,
  evaluations: readonly (Evaluation | null)[],
  ply: number,
  step: Step,
): { allowed: Consequence | null; missed: Consequence | null } {
  const position = at(replay.positions, ply);
  const played = plyOf(position, at(replay.moves, ply));
  const [bestMove, ...bestReply] = evaluations[ply]?.line ?? [];
  if (bestMove === undefined) return { allowed: null, missed: null };
  const refutation = playOut(played.after, evaluations[ply + 1]?.line ?? [], played);
  const best = playOut(position, [bestMove, ...bestReply]);

  const bestPly = plyOf(position, bestMove);
  const lostAnyway = Math.max(0, playOut(bestPly.after, bestReply, bestPly).gain);
  const mated = mateFor(-1, step.before) === null ? mateFor(-1, step.after) : null;
  const mating = mateFor(1, step.after) === null ? mateFor(1, step.before) : null;
  const wonAnyway = Math.max(
    0,
    -refutation.gain,
    worthOf(played) > 0 ? playOut(position, [at(replay.moves, ply), ...(evaluations[ply + 1]?.line ?? [])]).gain : 0,
  );
  return {
    allowed:
      mated !== null || refutation.gain > lostAnyway
        ? consequence(refutation, mated, lossOf(step))
        : counterTactic(played, evaluations[ply + 1]?.line ?? [], bestReply),
    missed: mating !== null || best.gain > wonAnyway ? consequence(best, mating, lossOf(step)) : null,
  };
}

export function motifsOf(found: Consequence | null): Motif[] {
  const motifs = found?.tactics.map((tactic) => tactic.motif) ?? [];
  return found?.mateIn && !motifs.includes('mate') ? ['mate', ...motifs] : motifs;
}
