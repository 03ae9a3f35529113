import { nameAt } from '../board.ts';
import type { Facts } from '../facts.ts';
import { opponentOf } from '../facts.ts';
import { weakPawnsOf } from '../pawns.ts';
import { sanOfPly, victimOf } from '../ply.ts';
import { purposeOf } from '../purpose.ts';
import { byContrast, type Contrast, isThreat } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

/** What makes the capture worth more than any other trade. */
function meritOf(facts: Facts, { better, reply, opponent, outcome }: Contrast): string | undefined {
  const weakness = ({ board }: typeof better.before) => Object.values(weakPawnsOf(board, opponent)).flat().length;
  const purpose =
    reply.move.from === victimOf(better) && (isThreat(reply) || reply.captured) && purposeOf(reply, facts.played);
  if (purpose) return `Left on the board, it answers with ${sanOfPly(reply)}, which ${purpose}.`;
  const recapture = facts.best.plies[1];
  const breaksPawns = recapture?.move.to === better.move.to && weakness(recapture.after) >= weakness(better.before) + 2;
  return breaksPawns && weakness(outcome.best) > weakness(outcome.played)
    ? `Taking back with ${sanOfPly(recapture)} would break up ${opponentOf(facts)}'s pawns.`
    : undefined;
}

export const missedTrade: CauseEntry<'missedTrade'> = {
  name: 'missedTrade',
  family: 'quiet',
  title: 'Missed a good trade',
  advice: "Trade off your opponent's most dangerous piece, and look for trades that spoil their pawns.",
  detect: byContrast((facts, contrast) => {
    const { better, own } = contrast;
    const isPassedUp = better.captured && !own.played.some(({ move }) => move.to === better.move.to);
    const merit = isPassedUp && meritOf(facts, contrast);
    if (!merit) return undefined;
    const text = `This passes up ${sanOfPly(better)}, which takes ${nameAt(better.before, victimOf(better))}. ${merit}`;
    return { text, gist: 'passed up a good trade', about: 'better', shown: facts.best.plies.slice(0, 2) };
  }),
};
