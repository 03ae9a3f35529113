import { cappedCp, type Score } from '../chess/score.ts';
import { lossBetween } from '../grading/loss.ts';

/** In centipawns. From `WON_CP`, about a piece, a position counts as won or as lost. */
export const [EDGE_CP, WON_CP, WINNING_CP] = [100, 300, 500];

/** Takes the player's own view, and follows "was" or "from". */
export function standingInWords(cp: number): string {
  if (Math.abs(cp) >= WINNING_CP) return cp > 0 ? 'winning' : 'losing';
  if (Math.abs(cp) >= WON_CP) return cp > 0 ? 'much better' : 'much worse';
  if (Math.abs(cp) >= EDGE_CP) return cp > 0 ? 'better' : 'worse';
  return 'level';
}

/** In centipawns: the lead that one side has both before a move and after it. */
export function lastingLead(before: Score, after: Score): number {
  const [was, is] = [cappedCp(before), cappedCp(after)];
  return was * is > 0 ? Math.min(Math.abs(was), Math.abs(is)) : 0;
}

/** In centipawns: a lead that no small slip puts in doubt. */
export const LOPSIDED_CP = 450;

/** A loss, discounted where one side stays far ahead: scores there are rough, and matter less. */
export const weightOfLoss = (before: Score, after: Score): number =>
  lossBetween(before, after) / (1 + Math.max(0, lastingLead(before, after) - EDGE_CP) / WON_CP);
