import { nameAt } from '../board.ts';
import { gainOf } from '../exchange.ts';
import { type Facts, opponentOf } from '../facts.ts';
import { weaknessOf } from '../pawns.ts';
import { sanOfPly, takesPiece } from '../ply.ts';
import { byContrast, deedInWords, isThreat, type MoveContrast } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

/** What makes the trade worth more than any other. */
function meritOf(facts: Facts, { better, reply, opponent, outcome }: MoveContrast): string | undefined {
  if (reply.move.from === better.move.to && reply.move.to !== better.move.from && (isThreat(reply) || reply.captured))
    return `Left on the board, it strikes first with ${sanOfPly(reply)}, which ${deedInWords(reply)}.`;
  const weakness = ({ board }: typeof better.before) => weaknessOf(board, opponent);
  const recapture = facts.best.plies[1];
  const spoilsPawns = recapture?.move.to === better.move.to && weakness(recapture.after) > weakness(better.before);
  return spoilsPawns && weakness(outcome.best) > weakness(outcome.played)
    ? `Taking back with ${sanOfPly(recapture)} would weaken ${opponentOf(facts)}'s pawns.`
    : undefined;
}

export const missedTrade: CauseEntry<'missedTrade'> = {
  name: 'missedTrade',
  isQuiet: true,
  title: 'Missed a good trade',
  family: 'trades',
  habit: 'Missing a good trade',
  advice: "Trade off your opponent's most dangerous piece, and look for trades that spoil their pawns.",
  detect: byContrast((facts, contrast) => {
    const { better, own } = contrast;
    const isPassedUp =
      takesPiece(better) && gainOf(better) === 0 && !own.played.some(({ move }) => move.to === better.move.to);
    const merit = isPassedUp && meritOf(facts, contrast);
    if (!merit) return undefined;
    const text = `This passes up ${sanOfPly(better)}, which trades off ${nameAt(better.before, better.move.to)}. ${merit}`;
    return { text, gist: 'passed up a good trade', about: 'better', shown: facts.best.plies.slice(0, 2) };
  }),
};
