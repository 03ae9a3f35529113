import { nameAt } from '../board.ts';
import { gainOf } from '../exchange.ts';
import { type Facts, opponentOf } from '../facts.ts';
import { sanOfPly, victimOf } from '../ply.ts';
import { purposeOf } from '../purpose.ts';
import { byContrast, type Contrast } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

function faultOf({ played, previous }: Facts, { better }: Contrast): { cause: string; gist: string } | undefined {
  const prey = nameAt(played.before, victimOf(played));
  if (better.move.to === played.move.to) {
    const isAnother = better.move.from !== played.move.from;
    return isAnother
      ? { cause: `This takes ${prey} with the wrong piece`, gist: 'took with the wrong piece' }
      : undefined;
  }
  if (gainOf(played) <= 0) return undefined;
  return previous?.captured && previous.move.to === played.move.to
    ? { cause: 'This takes back too soon', gist: 'took back too soon' }
    : { cause: `This grabs ${prey} at the wrong moment`, gist: `grabbed a ${played.captured} at the wrong moment` };
}

export const wrongCapture: CauseEntry<'wrongCapture'> = {
  name: 'wrongCapture',
  family: 'quiet',
  title: 'Took at the wrong moment',
  advice: 'A capture is a move like any other: compare the ways to take, and ask what your opponent does next.',
  detect: byContrast((facts, contrast) => {
    const fault = facts.played.captured && faultOf(facts, contrast);
    const purpose = fault && purposeOf(contrast.reply, facts.played);
    if (!fault || !purpose) return undefined;
    const text = `${fault.cause}: ${opponentOf(facts)} answers ${sanOfPly(contrast.reply)}, which ${purpose}.`;
    return { text, gist: fault.gist, about: 'refutation', shown: facts.reply.plies.slice(0, 3) };
  }),
};
