import { gainOf, newTargets } from '../exchange.ts';
import type { Facts } from '../facts.ts';
import { makePly, sanOfPly } from '../ply.ts';
import { byContrast, deedInWords, isAmong, isThreat, type MoveContrast, type ToldLine } from './contrast.ts';
import type { CauseEntry } from './entry.ts';
import { hitsPiece, seriousThreatIn } from './serious-threat.ts';

/** The better move made a threat, and after the reply it cannot be played, or has lost its target. */
function chanceGone({ played }: Facts, { better, reply }: MoveContrast): ToldLine | undefined {
  if (
    !isThreat(better) ||
    !hitsPiece(better) ||
    isThreat(played) ||
    better.move.from === played.move.from ||
    reply.after.isCheck()
  )
    return undefined;
  const later = reply.after.isLegal(better.move) ? makePly(reply.after, better.move) : undefined;
  const isGone =
    !later ||
    gainOf(later) < gainOf(better) ||
    (reply.captured === undefined && newTargets(better).includes(reply.move.from) && !isThreat(later));
  const text = `${sanOfPly(better)}, which ${deedInWords(better)}. After the reply ${sanOfPly(reply)} that chance has gone`;
  return isGone ? { text, shown: [better] } : undefined;
}

/** A free move, gained by chasing the queen. */
function tempoOnQueen({ played }: Facts, { better, own }: MoveContrast): ToldLine | undefined {
  const hitsQueen = isThreat(better) && newTargets(better).some((square) => better.after.board.queen.has(square));
  if (!hitsQueen || better.role === 'queen' || isThreat(played) || isAmong(better, own.played)) return undefined;
  return { text: `${sanOfPly(better)}, which gains time: it ${deedInWords(better)}`, shown: [better] };
}

export const missedThreat: CauseEntry<'missedThreat'> = {
  name: 'missedThreat',
  isQuiet: true,
  title: 'Missed a strong threat',
  family: 'missedChances',
  habit: 'Missing a strong threat',
  advice: 'Before a quiet move, look for one that attacks something, and best of all two things.',
  detect: byContrast((facts, contrast) => {
    if (facts.played.captured && facts.played.move.to === contrast.better.move.to) return undefined;
    const { best, played } = contrast.own;
    const found = seriousThreatIn(best, played) ?? tempoOnQueen(facts, contrast) ?? chanceGone(facts, contrast);
    if (!found) return undefined;
    const text = `This passes up ${found.text}.`;
    return { text, gist: 'passed up a strong threat', about: 'better', shown: found.shown };
  }),
};
