import { opponentOf } from '../facts.ts';
import { planOf } from '../ideas.ts';
import { sanOfPly } from '../ply.ts';
import { byContrast, isAmong } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

export const allowedPlan: CauseEntry<'allowedPlan'> = {
  name: 'allowedPlan',
  isQuiet: true,
  title: 'Allowed a lasting gain',
  family: 'planning',
  habit: 'Giving away a strong square or a passed pawn',
  advice: 'Ask what your opponent would like for good: a square for a knight, a passed pawn. Then stop it.',
  detect: byContrast((facts, { reply, theirs }) => {
    const plan = planOf(facts.reply.plies);
    if (!plan || isAmong(reply, theirs.best) || planOf(facts.best.plies.slice(1))) return undefined;
    const text = `This lets ${opponentOf(facts)} play ${sanOfPly(reply)}, which ${plan}.`;
    return { text, gist: `allowed ${sanOfPly(reply)}`, about: 'refutation', shown: facts.reply.plies.slice(0, 3) };
  }),
};
