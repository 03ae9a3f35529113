import { prizeInWords, tacticInWords } from '../tactic-words.ts';
import type { CauseEntry } from './entry.ts';

export const missedTactic: CauseEntry<'missedTactic'> = {
  name: 'missedTactic',
  title: 'Missed a tactic',
  family: 'missedChances',
  habit: 'Missing a tactic',
  advice: 'Look for undefended pieces and an exposed king, then try your checks, captures and threats in that order.',
  detect({ missed }) {
    if (!missed) return undefined;
    return {
      text: `This misses ${tacticInWords(missed)}.`,
      gist: `missed a tactic that would have ${prizeInWords(missed, 'won')}`,
      about: 'better',
      shown: missed.line.plies,
      claim: missed,
    };
  },
};
