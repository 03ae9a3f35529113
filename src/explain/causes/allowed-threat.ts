import { opponentOf } from '../facts.ts';
import { byContrast } from './contrast.ts';
import type { CauseEntry } from './entry.ts';
import { initiativeIn, pressureIn } from './initiative.ts';

export const allowedThreat: CauseEntry<'allowedThreat'> = {
  name: 'allowedThreat',
  family: 'quiet',
  title: 'Gave away the initiative',
  advice: 'Ask what your opponent will attack next. Loose pieces and pawns give them moves that you must answer.',
  detect: byContrast((facts, { theirs }) => {
    const found = pressureIn(facts.likely.allowed) ?? initiativeIn(facts.reply.plies, theirs.played, theirs.best);
    if (!found) return undefined;
    const text = `This hands ${opponentOf(facts)} the initiative with ${found.text}.`;
    return { text, gist: 'gave away the initiative', about: 'refutation', shown: found.shown };
  }),
};
