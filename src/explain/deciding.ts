import { at } from '../at.ts';
import type { GameEnding } from '../chess/ending.ts';
import { type Color, type Outcome, outcomeFor, type Result } from '../chess/game.ts';
import { expectedResult } from '../grading/expected-result.ts';
import { WON_CP } from './standing.ts';

export const POINTS: Record<Outcome, number> = { win: 1, draw: 0.5, loss: 0 };

/** A game as far as its deciding moment depends on it. */
export interface Course {
  result: Result;
  ending: GameEnding | null;
  /** Capped centipawns from White's view, for each position, the start first. */
  scores: readonly number[];
  /** Who made each move, if it was an error in a game that was not decided already. */
  errors: readonly (Color | null)[];
}

/** `ply` is a move's index, or `ending` for how the game ended. `fall` is in points. */
export interface Fall {
  ply: number | 'ending';
  fall: number;
}

/** Too little material is not among them: on Lichess the side that is winning may take that draw. */
const ON_THE_BOARD: readonly (GameEnding | null)[] = ['checkmate', 'stalemate', 'repetition', 'fifty-move rule'];

const scoresFor = ({ scores }: Course, color: Color): readonly number[] =>
  color === 'white' ? scores : scores.map((cp) => 0 - cp);

/** A side that is this far ahead after an error, or later, has not yet thrown the game away. */
const STILL_AHEAD_CP = 150;

/**
 * The largest fall in what a side could expect that it never made good, by a move made before the game was lost. Null
 * if it dropped nothing, or nothing fell.
 */
export function decidingMoment(course: Course, color: Color, slope: number): Fall | null {
  const outcome = outcomeFor(color, course.result);
  if (outcome === null || outcome === 'win') return null;
  const scores = scoresFor(course, color);
  const last = at(scores, scores.length - 1);
  const expected = (ply: number) => expectedResult(at(scores, ply), slope);
  const wasCutShort = !ON_THE_BOARD.includes(course.ending) && (outcome === 'loss' ? last > -WON_CP : last >= WON_CP);
  let deciding: Fall | null = wasCutShort
    ? { ply: 'ending', fall: expected(scores.length - 1) - POINTS[outcome] }
    : null;
  // What can be expected rises with the score, so the curve is needed only at errors.
  let highestToCome = Number.NEGATIVE_INFINITY;
  for (let ply = course.errors.length - 1; ply >= 0; ply--) {
    highestToCome = Math.max(highestToCome, scores[ply + 1] ?? last);
    if (highestToCome >= STILL_AHEAD_CP) break;
    if (course.errors[ply] !== color || at(scores, ply) <= -WON_CP) continue;
    const fall = expected(ply) - Math.max(POINTS[outcome], expectedResult(highestToCome, slope));
    if (fall > (deciding?.fall ?? 0)) deciding = { ply, fall };
  }
  return deciding;
}
