import type { Color } from '../chess/game.ts';
import { cappedCp, type Score, seenBy } from '../chess/score.ts';

const EVAL = /\[%eval\s+(?:#([+-]?\d{1,4})|([+-]?(?:\d{1,6}(?:\.\d*)?|\.\d+)))\s*(,\s*\d+\s*)?\]/;

export const ANY_COMMAND = /\[%[^\]]*\]/g;
export const ANY_EVAL = /\[%eval\s[^\]]*\]/g;

export interface WrittenEval {
  score: Score;
  /** `[%eval 35,18]`: a whole number with a depth, as ChessGUI and ChessBase write it. */
  inCentipawns: boolean;
}

export function parseEvalCommand(comment: string): WrittenEval | null {
  const [, mate, amount, depth] = EVAL.exec(comment) ?? [];
  if (mate !== undefined) return Number(mate) === 0 ? null : { score: { mate: Number(mate) }, inCentipawns: false };
  if (amount === undefined) return null;
  const inCentipawns = depth !== undefined && !amount.includes('.');
  return { score: { cp: Math.round(Number(amount) * (inCentipawns ? 1 : 100)) || 0 }, inCentipawns };
}

/** As `toFixed` has it, which is slow enough to show in an export. */
function inPawns(cp: number): string {
  if (!Number.isSafeInteger(cp)) return (cp / 100).toFixed(2);
  const hundredths = Math.abs(cp) % 100;
  return `${cp < 0 ? '-' : ''}${(Math.abs(cp) - hundredths) / 100}.${hundredths < 10 ? '0' : ''}${hundredths}`;
}

/** Always with decimals, so that no reader takes it for centipawns. */
export function makeEvalCommand(score: Score, depth: number): string {
  return `[%eval ${'mate' in score ? `#${score.mate}` : inPawns(score.cp)}${depth > 0 ? `,${depth}` : ''}]`;
}

const LEAST_PLIES_TO_JUDGE_VIEW = 10;
const CLEARLY_SMOOTHER = 3;

function roughness(scores: readonly (Score | null)[]): number {
  const known = scores.filter((score) => score !== null).map(cappedCp);
  return known.reduce((sum, cp, index) => sum + Math.abs(cp - (known[index - 1] ?? cp)), 0);
}

/**
 * A game's scores, the start first, in White's view. ChessGUI writes each engine's own view in the form that
 * ChessBase uses for White's; only the sign flipping on every move tells them apart.
 */
export function inWhiteView(evals: readonly (WrittenEval | null)[], firstMover: Color): (Score | null)[] {
  const asWritten = evals.map((written) => written?.score ?? null);
  if (evals.filter((written) => written?.inCentipawns).length < LEAST_PLIES_TO_JUDGE_VIEW) return asWritten;
  const moverOf = (ply: number): Color => ((ply % 2 === 1) === (firstMover === 'white') ? 'white' : 'black');
  const flipped = asWritten.map((score, ply) => score && seenBy(moverOf(ply), score));
  return roughness(flipped) * CLEARLY_SMOOTHER < roughness(asWritten) ? flipped : asWritten;
}
