import { at } from '../../at.ts';
import { capitalise } from '../../wording.ts';
import { isDefended, nameAt, VALUES, valueAt } from '../board.ts';
import { gainOf } from '../exchange.ts';
import type { Facts } from '../facts.ts';
import { movesOf, type Ply, victimOf, worthOf } from '../ply.ts';
import { spoilsOf, toldPlies } from '../spoils.ts';
import { prizeInWords } from '../telling.ts';
import type { CauseEntry } from './entry.ts';

function whyFree({ before, after, role }: Ply, victim: number): string {
  if (!isDefended(before, victim, after.turn)) return 'was undefended';
  return VALUES[role] < valueAt(before, victim) ? `could be taken by a ${role}` : 'was not defended well enough';
}

const isRecapture = ({ previous }: Facts, capture: Ply): boolean =>
  previous?.captured !== undefined && previous.move.to === capture.move.to && worthOf(capture) <= worthOf(previous);

export const missedCapture: CauseEntry<'missedCapture'> = {
  name: 'missedCapture',
  title: 'Missed a free piece or pawn',
  advice: 'On every move, look at each thing you can take, and ask whether it is really defended.',
  detect(facts) {
    const { missed } = facts;
    if (!missed) return undefined;
    const capture = at(missed.line.plies, 0);
    if (spoilsOf(missed.line).won[0]?.by !== capture || gainOf(capture) <= 0) return undefined;
    const victim = victimOf(capture);
    const [name, moves] = [nameAt(capture.before, victim), movesOf(toldPlies(missed.line))];
    const reason = { about: 'better', shown: toldPlies(missed.line), claim: missed } as const;
    if (isRecapture(facts, capture)) {
      const text = `${capitalise(name)} has just taken a ${facts.previous?.captured}, and this does not take back. ${movesOf([capture])} does.`;
      return { ...reason, text, gist: `did not take back the ${capture.captured}` };
    }
    const text = `${capitalise(name)} ${whyFree(capture, victim)}. This misses ${moves}, which ${prizeInWords(missed, 'wins', capture)}.`;
    return {
      ...reason,
      text,
      gist: `missed the chance to win ${capture.captured === 'pawn' ? 'a' : 'the'} ${capture.captured}`,
    };
  },
};
