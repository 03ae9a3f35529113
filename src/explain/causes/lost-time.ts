import { newTargets } from '../exchange.ts';
import { opponentOf, ownAt } from '../facts.ts';
import { sanOfPly } from '../ply.ts';
import { byContrast, isAmong, isCheck, isThreat } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

export const lostTime: CauseEntry<'lostTime'> = {
  name: 'lostTime',
  isQuiet: true,
  title: 'Lost time',
  family: 'planning',
  habit: 'Losing time with a piece that gets chased',
  advice: 'Put your pieces where they cannot be chased: each chase is a free move for your opponent.',
  detect: byContrast((facts, { reply, theirs }) => {
    const { after, move, role } = facts.played;
    const [target] = isThreat(reply) && !isCheck(reply) ? newTargets(reply) : [];
    const comesAnyway = isAmong(reply, theirs.best) || theirs.best.slice(0, 1).some(isThreat);
    if (target !== move.to || role === 'pawn' || comesAnyway) return undefined;
    const text = `This loses time: ${sanOfPly(reply)} attacks ${ownAt(facts, after, target)} at once, so ${opponentOf(facts)} gets that move for free.`;
    return { text, gist: `let the ${role} be chased`, about: 'refutation', shown: facts.reply.plies.slice(0, 2) };
  }),
};
