import { opponentOf, ownAt } from '../facts.ts';
import { newTargets } from '../mechanism.ts';
import { sanOfPly } from '../ply.ts';
import { byContrast, isAmong, isThreat } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

export const lostTime: CauseEntry<'lostTime'> = {
  name: 'lostTime',
  family: 'quiet',
  title: 'Lost time',
  advice: 'Put your pieces where they cannot be chased: each chase is a free move for your opponent.',
  detect: byContrast((facts, { reply, theirs }) => {
    const { after, move, role } = facts.played;
    const isChased = role !== 'pawn' && role !== 'king' && isThreat(reply) && newTargets(reply).includes(move.to);
    const isAnsweredAlike = theirs.best.slice(0, 1).some(isThreat) || isAmong(reply, theirs.best);
    if (!isChased || isAnsweredAlike) return undefined;
    const text = `This loses time: ${sanOfPly(reply)} attacks ${ownAt(facts, after, move.to)} at once, so ${opponentOf(facts)} gets that move for free.`;
    return { text, gist: `let the ${role} be chased`, about: 'refutation', shown: facts.reply.plies.slice(0, 2) };
  }),
};
