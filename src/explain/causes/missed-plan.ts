import { planOf } from '../ideas.ts';
import { sanOfPly } from '../ply.ts';
import { byContrast, isAmong } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

export const missedPlan: CauseEntry<'missedPlan'> = {
  name: 'missedPlan',
  isQuiet: true,
  title: 'Missed a lasting gain',
  family: 'planning',
  habit: 'Missing a strong square or a passed pawn',
  advice: 'In a quiet position look for something that stays: a square that no pawn can attack, or a passed pawn.',
  detect: byContrast(({ played, reply, best }, { better, own }) => {
    const plan = planOf(best.plies);
    if (!plan || isAmong(better, own.played) || planOf([played, ...reply.plies])) return undefined;
    const text = `This passes up ${sanOfPly(better)}, which ${plan}.`;
    return { text, gist: `passed up ${sanOfPly(better)}`, about: 'better', shown: best.plies.slice(0, 3) };
  }),
};
