import { cappedCp, rankOf, type Score } from '../chess/score.ts';
import { LABEL_RULES } from './labels.ts';

/** A short search sees mates up to this length reliably. */
export const SHORT_MATE = 5;
export const DECIDED_CP = 500;

const TOKEN_LOSS = LABEL_RULES.excellent.from;
const LEAST_MATE_LOSS = LABEL_RULES.inaccuracy.from;

/** Moves to mate: positive when the mover mates, negative when mated, 0 without a mate. */
const mateIn = (score: Score): number => ('mate' in score ? score.mate : 0);

/** Whether both scores already give the game to the same side. */
export function isDecided(before: Score, after: Score): boolean {
  const [a, b] = [cappedCp(before), cappedCp(after)];
  return Math.min(a, b) >= DECIDED_CP || Math.max(a, b) <= -DECIDED_CP;
}

export const hasShortMate = (score: Score): boolean => mateIn(score) > 0 && mateIn(score) <= SHORT_MATE;

export const missesShortMate = (before: Score, after: Score): boolean => hasShortMate(before) && mateIn(after) <= 0;

/** A decided move is not worth practising, unless it misses a short mate. */
export const isWorthAsking = (before: Score, after: Score): boolean =>
  !isDecided(before, after) || missesShortMate(before, after);

const allowsShortMate = (before: Score, after: Score): boolean =>
  mateIn(after) < 0 && mateIn(after) >= -SHORT_MATE && mateIn(before) >= 0;

function isWorse(before: Score, after: Score): boolean {
  if ('mate' in before && 'mate' in after) {
    if (before.mate < 0) return false;
    // The move played is one of the mating moves, so the fastest mate is one shorter after it.
    if (after.mate > 0) return after.mate >= before.mate;
  }
  return rankOf(after) < rankOf(before);
}

/** The centipawns a move costs, for a move that is neither mate, forced nor the engine's choice. Mover's view. */
export function lossBetween(before: Score, after: Score): number {
  const isHorizon = 'mate' in before !== 'mate' in after && Math.abs(mateIn(before) + mateIn(after)) > SHORT_MATE;
  if (isHorizon && isDecided(before, after)) return isWorse(before, after) ? TOKEN_LOSS : 0;

  const loss = Math.max(0, cappedCp(before) - cappedCp(after));
  if (missesShortMate(before, after) || allowsShortMate(before, after)) return Math.max(loss, LEAST_MATE_LOSS);
  return loss === 0 && isWorse(before, after) ? TOKEN_LOSS : loss;
}
