import { blowOf } from '../ideas.ts';
import { newTargets } from '../mechanism.ts';
import { movesOf, type Ply } from '../ply.ts';
import { deedInWords, excess, isAmong, isCheck, isThreat, type Telling, upTo } from './contrast.ts';

const isDouble = (ply: Ply): boolean => isThreat(ply) && newTargets(ply).length > 1;

export const hitsPiece = (ply: Ply): boolean => newTargets(ply).some((square) => !ply.after.board.pawn.has(square));

/** A line that starts with a serious threat or a double one, or makes two running, where the other line does not. */
export function initiativeIn(line: readonly Ply[], here: readonly Ply[], there: readonly Ply[]): Telling | undefined {
  const [first, second] = here;
  if (!first || isAmong(first, there)) return undefined;
  const alone = (deed: string): Telling => ({ text: `${movesOf([first])}, which ${deed}`, shown: [first] });
  // What follows from a capture is seldom the reason for it.
  const blow = first.captured || there.slice(0, 1).some(blowOf) ? undefined : blowOf(first);
  if (blow) return alone(blow);
  if (!isThreat(first)) return undefined;
  if (isDouble(first) && !there.slice(0, 1).some(isDouble)) return alone(deedInWords(first));
  if (!second || !isThreat(second) || !hitsPiece(first) || excess(here, there, isThreat) < 1) return undefined;
  const shown = upTo(line, second);
  const sequel = deedInWords(second, shown[1]);
  if (isCheck(first) && !first.captured) return { text: `${movesOf(shown)}, which ${sequel}`, shown };
  return { text: `${alone(deedInWords(first)).text}; then ${movesOf(shown.slice(1))} ${sequel}`, shown };
}
