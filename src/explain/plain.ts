import { cappedCp } from '../chess/score.ts';
import type { Reason } from './causes/entry.ts';
import { type Facts, opponentOf } from './facts.ts';
import { sanOfPly } from './ply.ts';
import { EDGE_CP, standingInWords, WON_CP } from './standing.ts';

export const PLAIN_PLIES = 4;

function changeInWords({ step, whose }: Facts): string {
  const [before, after] = [cappedCp(step.before), cappedCp(step.after)];
  if (after >= EDGE_CP) return `${whose} lead shrinks`;
  if (before >= EDGE_CP) return after > -EDGE_CP ? `${whose} lead is gone` : 'the lead changes hands';
  if (after > -EDGE_CP) return `${whose} game becomes harder`;
  const now = standingInWords(after);
  return before <= -WON_CP || now === standingInWords(before)
    ? `${whose} position gets worse still`
    : `${whose} position is now ${now}`;
}

/** Where no cause can be shown: the reply, and the change. `purpose` is what the reply does. */
export function plainReason(facts: Facts, purpose?: string): Reason {
  const { plies } = facts.reply;
  const reply = plies[0] && `${opponentOf(facts)} can answer ${sanOfPly(plies[0])}`;
  const lead = reply ? `${reply}${purpose ? `, which ${purpose}` : ''}, and` : 'After this';
  return {
    text: `${lead} ${changeInWords(facts)}.`,
    gist: plies[0] ? `allowed ${sanOfPly(plies[0])}` : '',
    about: 'refutation',
    shown: plies.slice(0, PLAIN_PLIES),
  };
}
