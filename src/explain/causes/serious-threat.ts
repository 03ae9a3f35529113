import { newTargets } from '../exchange.ts';
import { blowOf } from '../ideas.ts';
import { movesOf, type Ply } from '../ply.ts';
import { deedInWords, isAmong, isThreat, type ToldLine } from './contrast.ts';

const isDouble = (ply: Ply): boolean => isThreat(ply) && newTargets(ply).length > 1;

export const hitsPiece = (ply: Ply): boolean => newTargets(ply).some((square) => !ply.after.board.pawn.has(square));

/** A threat of mate, a trap or a double attack, where the other line starts with none. */
export function seriousThreatIn([first]: readonly Ply[], there: readonly Ply[]): ToldLine | undefined {
  if (!first || isAmong(first, there)) return undefined;
  const rival = there.slice(0, 1);
  // What follows from a capture is seldom the reason for it.
  const blow = first.captured || rival.some(blowOf) ? undefined : blowOf(first);
  const deed = blow ?? (isDouble(first) && !rival.some(isDouble) && deedInWords(first));
  return deed ? { text: `${movesOf([first])}, which ${deed}`, shown: [first] } : undefined;
}
