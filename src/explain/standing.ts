/** In centipawns. From `WON_CP`, about a piece, a position counts as won or as lost. */
export const [EDGE_CP, WON_CP, WINNING_CP] = [100, 300, 500];

/** Takes the player's own view, and follows "was" or "from". */
export function standingInWords(cp: number): string {
  if (Math.abs(cp) >= WINNING_CP) return cp > 0 ? 'winning' : 'losing';
  if (Math.abs(cp) >= WON_CP) return cp > 0 ? 'much better' : 'much worse';
  if (Math.abs(cp) >= EDGE_CP) return cp > 0 ? 'better' : 'worse';
  return 'level';
}
