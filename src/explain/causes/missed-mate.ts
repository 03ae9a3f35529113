import { isMate, mateAndMoves, mateInWords } from '../tactic-words.ts';
import type { CauseEntry } from './entry.ts';

export const missedMate: CauseEntry<'missedMate'> = {
  name: 'missedMate',
  title: 'Missed mate',
  family: 'missedChances',
  habit: 'Missing a mate',
  advice: 'When the enemy king has few squares, look at every check you have before anything else.',
  detect({ missed, best: { plies } }) {
    if (!missed || !isMate(missed)) return undefined;
    const text = `This misses ${mateAndMoves(missed, plies[0])}.`;
    return { text, gist: `missed ${mateInWords(missed)}`, about: 'better', shown: plies, claim: missed };
  },
};
