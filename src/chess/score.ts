import type { Color } from 'chessops/types';

/** From White's view, unless a name says otherwise. `mate` counts moves and is never 0. */
export type Score = { cp: number } | { mate: number };

/** Scores beyond this say nothing more about the result. */
export const SCORE_CAP = 1000;

/** Engines spell a tablebase win in many ways. Pawnprint stores this one. */
export const TABLEBASE_WIN_CP = 20_000;

const MATE_RANK = 1_000_000;

/** Turns White's view into `color`'s, and back. */
export function seenBy(color: Color, score: Score): Score {
  if (color === 'white') return score;
  return 'mate' in score ? { mate: -score.mate } : { cp: 0 - score.cp };
}

/** A total order: faster mates rank higher, and any mate outranks any centipawn score. */
export const rankOf = (score: Score): number =>
  'mate' in score ? Math.sign(score.mate) * MATE_RANK - score.mate : score.cp;

export const cappedCp = (score: Score): number => Math.max(-SCORE_CAP, Math.min(SCORE_CAP, rankOf(score)));

export const leadOf = (side: Color, score: Score): number => cappedCp(seenBy(side, score));

export const isTablebaseWin = (cp: number): boolean => Math.abs(cp) === TABLEBASE_WIN_CP;

/** `+0.35`, `-1.20`, `#4`, `#-2`, or a tablebase result. */
export function formatScore(score: Score): string {
  if ('mate' in score) return `#${score.mate}`;
  if (isTablebaseWin(score.cp)) return score.cp > 0 ? '1-0 (tablebase)' : '0-1 (tablebase)';
  return `${score.cp > 0 ? '+' : ''}${(score.cp / 100).toFixed(2)}`;
}

export const ASSESSMENTS = [
  { from: 0, words: 'equal' },
  { from: 30, words: 'slight edge' },
  { from: 80, words: 'small advantage' },
  { from: 150, words: 'clear advantage' },
  { from: 300, words: 'large advantage' },
  { from: 500, words: 'winning' },
  { from: 900, words: 'decisive' },
] as const;

/** The position in words: "equal", "clear advantage for Black", "White mates in 3". */
export function describeScore(score: Score): string {
  const side = rankOf(score) > 0 ? 'White' : 'Black';
  if ('mate' in score) return `${side} mates in ${Math.abs(score.mate)}`;
  if (isTablebaseWin(score.cp)) return `tablebase win for ${side}`;
  const { words } = ASSESSMENTS.findLast(({ from }) => Math.abs(score.cp) >= from) ?? ASSESSMENTS[0];
  return words === 'equal' ? words : `${words} for ${side}`;
}
