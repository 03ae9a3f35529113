import { opponentOf } from '../facts.ts';
import { byContrast } from './contrast.ts';
import type { CauseEntry } from './entry.ts';
import { huntIn } from './king-hunt.ts';

export const allowedAttack: CauseEntry<'allowedAttack'> = {
  name: 'allowedAttack',
  isQuiet: true,
  title: 'Allowed an attack on the king',
  family: 'kingSafety',
  habit: 'Letting an attack on the king begin',
  advice: 'Count the pieces that can reach your king against those that guard it, and keep enough at home.',
  detect: byContrast((facts, { theirs }) => {
    const hunt = huntIn(facts.reply.plies, theirs.played, theirs.best);
    if (!hunt) return undefined;
    const text = `This lets ${opponentOf(facts)} go after ${facts.whose} king: ${hunt.text}.`;
    return { text, gist: 'allowed an attack on the king', about: 'refutation', shown: hunt.shown };
  }),
};
