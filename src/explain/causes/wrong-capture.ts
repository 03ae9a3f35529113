import { nameAt } from '../board.ts';
import { gainOf } from '../exchange.ts';
import { type Facts, opponentOf } from '../facts.ts';
import { weaknessOf } from '../pawns.ts';
import { sanOfPly, victimOf } from '../ply.ts';
import { byContrast, deedInWords, isAmong, isThreat, type MoveContrast } from './contrast.ts';
import type { CauseEntry, Reason } from './entry.ts';

/** What the capture lets the opponent do, if that is plain to see. */
function answerTo(facts: Facts, { reply, theirs }: MoveContrast): string | undefined {
  if (isAmong(reply, theirs.best)) return undefined;
  const isTelling = isThreat(reply) || (reply.captured && reply.move.to !== facts.played.move.to);
  return isTelling
    ? `${opponentOf(facts)} answers ${sanOfPly(reply)}, which ${deedInWords(reply, facts.played)}`
    : undefined;
}

function withWrongPiece(facts: Facts, contrast: MoveContrast): Reason | undefined {
  const [{ played, whose }, { better, mover, reply }] = [facts, contrast];
  const spoilsPawns = weaknessOf(played.after.board, mover) > weaknessOf(better.after.board, mover);
  const isRetaken = reply.move.to === played.move.to && facts.best.plies[1]?.move.to !== played.move.to;
  const drawback =
    answerTo(facts, contrast) ??
    (spoilsPawns ? `it leaves ${whose} pawns weaker` : isRetaken && `it lets ${sanOfPly(reply)} take back`);
  if (!drawback || better.move.from === played.move.from) return undefined;
  return {
    text: `This takes ${nameAt(played.before, victimOf(played))} with the wrong ${played.role === 'pawn' && better.role === 'pawn' ? 'pawn' : 'piece'}: ${drawback}.`,
    gist: 'took with the wrong piece',
    about: 'refutation',
    shown: [reply],
    remedy: 'was the way to take it',
  };
}

function atWrongMoment(facts: Facts, contrast: MoveContrast): Reason | undefined {
  const [{ played, previous }, { better, reply }] = [facts, contrast];
  const isRecapture = previous?.captured !== undefined && previous.move.to === played.move.to;
  const [fault, gist] = isRecapture
    ? ['This takes back too soon', 'took back too soon']
    : [
        `This grabs ${nameAt(played.before, victimOf(played))} at the wrong moment`,
        `grabbed a ${played.captured} at the wrong moment`,
      ];
  const answer = answerTo(facts, contrast);
  if (answer) return { text: `${fault}: ${answer}.`, gist, about: 'refutation', shown: [reply] };
  if (!isThreat(better) && !better.captured) return undefined;
  const text = `${fault}. More urgent was ${sanOfPly(better)}, which ${deedInWords(better)}.`;
  return { text, gist, about: 'better', shown: facts.best.plies.slice(0, 3) };
}

export const wrongCapture: CauseEntry<'wrongCapture'> = {
  name: 'wrongCapture',
  isQuiet: true,
  title: 'Took the wrong way',
  family: 'trades',
  habit: 'Taking the wrong way',
  advice: 'A capture is a move like any other: compare the ways to take, and ask what your opponent does next.',
  detect: byContrast((facts, contrast) => {
    const { played } = facts;
    if (!played.captured) return undefined;
    if (contrast.better.move.to === played.move.to) return withWrongPiece(facts, contrast);
    return gainOf(played) > 0 ? atWrongMoment(facts, contrast) : undefined;
  }),
};
