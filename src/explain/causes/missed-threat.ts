import { gainOf } from '../exchange.ts';
import type { Facts } from '../facts.ts';
import { newTargets } from '../mechanism.ts';
import { makePly, sanOfPly } from '../ply.ts';
import { byContrast, type Contrast, isThreat, threatInWords } from './contrast.ts';
import type { CauseEntry } from './entry.ts';
import { type Initiative, initiativeIn, pressureIn } from './initiative.ts';

/** The better move made a threat, and after the reply it cannot be played, or has lost its target. */
function chanceGone({ played }: Facts, { better, reply }: Contrast): Initiative | undefined {
  if (!isThreat(better) || isThreat(played) || better.move.from === played.move.from || reply.after.isCheck())
    return undefined;
  const later = reply.after.isLegal(better.move) ? makePly(reply.after, better.move) : undefined;
  const isGone =
    !later ||
    gainOf(later) < gainOf(better) ||
    (reply.captured === undefined && newTargets(better).includes(reply.move.from) && !isThreat(later));
  const text = `${sanOfPly(better)} ${threatInWords(better)}, and after the reply ${sanOfPly(reply)} that chance has gone`;
  return isGone ? { text, shown: [better] } : undefined;
}

export const missedThreat: CauseEntry<'missedThreat'> = {
  name: 'missedThreat',
  family: 'quiet',
  title: 'Missed a strong threat',
  advice: 'Before a quiet move, look for one that attacks something, and best of all two things.',
  detect: byContrast((facts, contrast) => {
    const pressure = pressureIn(facts.likely.missed);
    const found =
      pressure ?? initiativeIn(facts.best.plies, contrast.own.best, contrast.own.played) ?? chanceGone(facts, contrast);
    if (!found) return undefined;
    const text = pressure ? `This misses ${found.text}.` : `This passes up a more forcing move: ${found.text}.`;
    return { text, gist: 'passed up a strong threat', about: 'better', shown: found.shown };
  }),
};
