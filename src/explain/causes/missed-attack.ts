import { opponentOf } from '../facts.ts';
import { byContrast } from './contrast.ts';
import type { CauseEntry } from './entry.ts';
import { huntIn } from './king-hunt.ts';

export const missedAttack: CauseEntry<'missedAttack'> = {
  name: 'missedAttack',
  isQuiet: true,
  title: 'Missed an attack on the king',
  family: 'missedChances',
  habit: 'Missing an attack on the king',
  advice: 'When the enemy king is short of defenders, bring pieces at it before you do anything slow.',
  detect: byContrast((facts, { own }) => {
    const hunt = huntIn(facts.best.plies, own.best, own.played);
    if (!hunt) return undefined;
    const text = `This passes up an attack on ${opponentOf(facts)}'s king: ${hunt.text}.`;
    return { text, gist: 'passed up an attack on the king', about: 'better', shown: hunt.shown };
  }),
};
