import { prizeInWords, tacticInWords } from '../tactic-words.ts';
import type { CauseEntry } from './entry.ts';
import { materialLoss } from './taken.ts';

export const allowedTactic: CauseEntry<'allowedTactic'> = {
  name: 'allowedTactic',
  title: 'Walked into a tactic',
  family: 'tactics',
  habit: 'Walking into a tactic',
  advice: 'Picture your move on the board, then try every check, capture and threat that your opponent would have.',
  detect(facts) {
    const loss = materialLoss(facts);
    return (
      loss && {
        text: `This allows ${tacticInWords(loss)}.`,
        gist: `allowed a tactic that ${prizeInWords(loss, 'won')}`,
        about: 'refutation',
        shown: loss.line.plies,
        claim: loss,
      }
    );
  },
};
