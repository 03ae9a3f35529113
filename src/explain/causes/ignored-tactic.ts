import { opponentOf } from '../facts.ts';
import { LEAST_PIECE_GAIN } from '../play-out.ts';
import { prizeSquare } from '../spoils.ts';
import { prizeInWords, tacticInWords } from '../tactic-words.ts';
import type { CauseEntry } from './entry.ts';
import { materialLoss, takingOf } from './taken.ts';

export const ignoredTactic: CauseEntry<'ignoredTactic'> = {
  name: 'ignoredTactic',
  title: 'Overlooked a threatened tactic',
  family: 'tactics',
  habit: 'Overlooking a tactic that was already threatened',
  advice: "After each of your opponent's moves, ask which checks and double attacks they would have if you passed.",
  detect(facts) {
    const [loss, { threatened }] = [materialLoss(facts), facts];
    if (!loss || !threatened || takingOf(facts)) return undefined;
    if (threatened.line.gain < Math.min(loss.line.gain, LEAST_PIECE_GAIN)) return undefined;
    const prize = prizeSquare(loss.line);
    if (prize === facts.played.move.from || prize !== prizeSquare(threatened.line)) return undefined;
    return {
      text: `${opponentOf(facts)} had a threat, and this does not stop it: ${tacticInWords(loss)}.`,
      gist: `overlooked a threat that ${prizeInWords(loss, 'won')}`,
      about: 'refutation',
      shown: loss.line.plies,
      claim: loss,
    };
  },
};
