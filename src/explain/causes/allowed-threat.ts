import type { Consequence } from '../consequence.ts';
import { opponentOf } from '../facts.ts';
import { movesOf } from '../ply.ts';
import { deviceOf } from '../telling.ts';
import { byContrast, type Telling } from './contrast.ts';
import type { CauseEntry } from './entry.ts';
import { initiativeIn } from './initiative.ts';

/** A tactic that the line shows, told without its prize, since a longer search may find a defence. */
function pressureIn(likely: Consequence | null): Telling | undefined {
  const device = likely && deviceOf(likely);
  if (!likely || !device || device.index > 2) return undefined;
  const shown = likely.line.plies.slice(0, device.index + 1);
  return { text: `${movesOf(shown)}, ${device.clause}`, shown };
}

export const allowedThreat: CauseEntry<'allowedThreat'> = {
  name: 'allowedThreat',
  isQuiet: true,
  title: 'Gave away the initiative',
  advice: 'Ask what your opponent will attack next. Loose pieces and pawns give them moves that you must answer.',
  detect: byContrast((facts, { theirs }) => {
    const found = pressureIn(facts.likely.allowed) ?? initiativeIn(facts.reply.plies, theirs.played, theirs.best);
    if (!found) return undefined;
    const text = `This hands ${opponentOf(facts)} the initiative with ${found.text}.`;
    return { text, gist: 'gave away the initiative', about: 'refutation', shown: found.shown };
  }),
};
