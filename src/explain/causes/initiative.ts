import type { Consequence } from '../consequences.ts';
import { blowOf } from '../ideas.ts';
import { newTargets } from '../mechanism.ts';
import { movesOf, type Ply } from '../ply.ts';
import { deviceOf } from '../telling.ts';
import { deedInWords, excess, isAmong, isCheck, isThreat, type Telling, upTo } from './contrast.ts';

/** A tactic that the line shows, told without its prize, since a longer search may find a defence. */
export function pressureIn(likely: Consequence | null): Telling | undefined {
  const device = likely && deviceOf(likely);
  if (!likely || !device || device.index > 2) return undefined;
  const shown = likely.line.plies.slice(0, device.index + 1);
  return { text: `${movesOf(shown)}, ${device.clause}`, shown };
}

const isDouble = (ply: Ply): boolean => isThreat(ply) && newTargets(ply).length > 1;

/** A line that starts with a double threat, or makes two threats running, where the other line does not. */
export function initiativeIn(line: readonly Ply[], here: readonly Ply[], there: readonly Ply[]): Telling | undefined {
  const [first, second] = here;
  if (!first || isAmong(first, there)) return undefined;
  const blow = there.slice(0, 1).some(blowOf) ? undefined : blowOf(first);
  if (blow) return { text: `${movesOf([first])}, which ${blow}`, shown: [first] };
  const opening = `${movesOf([first])}, which ${deedInWords(first)}`;
  if (isDouble(first) && !there.slice(0, 1).some(isDouble)) return { text: opening, shown: [first] };
  if (!second || !isThreat(second) || !(isThreat(first) || first.captured)) return undefined;
  const hitsPiece = (ply: Ply) => isThreat(ply) && newTargets(ply).some((square) => !ply.after.board.pawn.has(square));
  if (![first, second].some(hitsPiece) || excess(here, there, isThreat) < 1) return undefined;
  const shown = upTo(line, second);
  if (!first.captured && newTargets(first).length === 1 && isCheck(first))
    return { text: `${movesOf(shown)}, which ${deedInWords(second, shown[1])}`, shown };
  return { text: `${opening}; then ${movesOf(shown.slice(1))} ${deedInWords(second, shown[1])}`, shown };
}
