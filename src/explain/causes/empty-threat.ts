import { nameAt } from '../board.ts';
import { opponentOf } from '../facts.ts';
import { newTargets } from '../mechanism.ts';
import { sanOfPly } from '../ply.ts';
import { develops } from '../purpose.ts';
import { byContrast, deedInWords, isCheck, isThreat } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

export const emptyThreat: CauseEntry<'emptyThreat'> = {
  name: 'emptyThreat',
  isQuiet: true,
  title: 'Made a threat that is easily met',
  advice: "Before a check or a one-move threat, find your opponent's best answer, and ask who it has helped.",
  detect: byContrast((facts, { better, reply, own }) => {
    const { played } = facts;
    if (played.captured || reply.captured) return undefined;
    const gain = isThreat(reply)
      ? deedInWords(reply)
      : develops(reply)
        ? `brings the ${reply.role} into play`
        : undefined;
    const answer = `${opponentOf(facts)} answers ${sanOfPly(reply)}`;
    const reason = { about: 'refutation', shown: [reply] } as const;
    if (isCheck(played)) {
      if (isCheck(better) || own.played.slice(1, 2).some(isCheck)) return undefined;
      const text = gain
        ? `This check only helps the other side: ${answer}, which ${gain}.`
        : `This check leads nowhere: ${answer}, and the move is spent.`;
      return { ...reason, text, gist: 'was a check that led nowhere' };
    }
    if (
      !gain ||
      reply.role === 'pawn' ||
      !newTargets(played).includes(reply.move.from) ||
      isThreat(better) ||
      better.captured
    )
      return undefined;
    const text = `This attacks ${nameAt(played.after, reply.move.from)}, but only drives it to a good square: ${sanOfPly(reply)} ${gain}.`;
    return { ...reason, text, gist: 'made a threat that was easily met' };
  }),
};
