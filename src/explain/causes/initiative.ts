import type { Consequence } from '../consequences.ts';
import { newTargets } from '../mechanism.ts';
import { movesOf, type Ply } from '../ply.ts';
import { deviceOf } from '../telling.ts';
import { excess, isAmong, isThreat, threatsInWords } from './contrast.ts';

export interface Initiative {
  text: string;
  shown: Ply[];
}

/** A tactic that the line shows, told without its prize, since a longer search may find a defence. */
export function pressureIn(likely: Consequence | null): Initiative | undefined {
  const device = likely && deviceOf(likely);
  if (!likely || !device || device.index > 2) return undefined;
  const shown = likely.line.plies.slice(0, device.index + 1);
  return { text: `${movesOf(shown)}, ${device.clause}`, shown };
}

/** A line that starts with a double threat, or makes one threat after another, where the other line does not. */
export function initiativeIn(
  line: readonly Ply[],
  here: readonly Ply[],
  there: readonly Ply[],
): Initiative | undefined {
  const [first] = line;
  const isDouble = (ply: Ply) => isThreat(ply) && newTargets(ply).length > 1;
  if (!first) return undefined;
  if (isDouble(first) && !isAmong(first, there) && !there.slice(0, 1).some(isDouble))
    return threatsInWords(line, [first]);
  const threats = here.filter(isThreat);
  const lead = excess(here, there, isThreat);
  const isNew = threats[0] === first && !isAmong(first, there);
  return threats.length > 1 && lead >= (isNew ? 1 : 2) ? threatsInWords(line, threats) : undefined;
}
