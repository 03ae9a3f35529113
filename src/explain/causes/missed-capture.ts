import { at } from '../../at.ts';
import { capitalise } from '../../wording.ts';
import { isDefended, materialOf, nameAt, VALUES, valueAt } from '../board.ts';
import { gainOf } from '../exchange.ts';
import { isRecapture, movesOf, type Ply, victimOf } from '../ply.ts';
import { spoilsOf, toldPlies } from '../spoils.ts';
import { prizeInWords } from '../tactic-words.ts';
import type { CauseEntry } from './entry.ts';

function whyFree({ before, after, role }: Ply, victim: number): string {
  if (!isDefended(before, victim, after.turn)) return 'was undefended';
  return VALUES[role] < valueAt(before, victim) ? `could be taken by a ${role}` : 'was not defended well enough';
}

export const missedCapture: CauseEntry<'missedCapture'> = {
  name: 'missedCapture',
  title: 'Missed a free piece or pawn',
  family: 'missedChances',
  habit: 'Missing a free piece or pawn',
  advice: 'On every move, look at each thing you can take, and ask whether it is really defended.',
  detect({ missed, previous }) {
    if (!missed) return undefined;
    const capture = at(missed.line.plies, 0);
    if (spoilsOf(missed.line).won[0]?.by !== capture || gainOf(capture) <= 0) return undefined;
    const victim = victimOf(capture);
    const [name, moves] = [nameAt(capture.before, victim), movesOf(toldPlies(missed.line))];
    const reason = { about: 'better', shown: toldPlies(missed.line), claim: missed } as const;
    if (isRecapture(capture, previous)) {
      const text = `${capitalise(name)} has just taken a ${previous.captured}, and this fails to take back with ${movesOf([capture])}.`;
      return { ...reason, text, gist: `did not take back the ${capture.captured}` };
    }
    const deficit = materialOf(capture.before, capture.after.turn) - materialOf(capture.before, capture.before.turn);
    // What only makes up for an earlier capture is no win.
    if (missed.line.plies.length === 1 && missed.line.gain === deficit) {
      const text = `This passes up the chance to catch up in material: ${moves} would have taken ${name} and made it level.`;
      return { ...reason, text, gist: `did not win back the ${capture.captured}` };
    }
    const text = `${capitalise(name)} ${whyFree(capture, victim)}. This misses ${moves}, which ${prizeInWords(missed, 'wins', capture)}.`;
    return {
      ...reason,
      text,
      gist: `missed the chance to win ${capture.captured === 'pawn' ? 'a' : 'the'} ${capture.captured}`,
    };
  },
};
