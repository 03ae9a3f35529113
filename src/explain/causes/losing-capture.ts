import { capitalise } from '../../wording.ts';
import { nameAt } from '../board.ts';
import { movesOf, sanOfPly } from '../ply.ts';
import { toldPlies } from '../spoils.ts';
import { prizeInWords } from '../tactic-words.ts';
import type { CauseEntry } from './entry.ts';
import { takenReason, takingOf } from './taken.ts';

export const losingCapture: CauseEntry<'losingCapture'> = {
  name: 'losingCapture',
  title: 'Made a losing capture',
  family: 'hanging',
  habit: 'Taking something that was protected',
  advice: 'Before you take, count who can take back, and add up what each side is left with.',
  detect(facts) {
    const taking = takingOf(facts);
    const { before, move, captured, role } = facts.played;
    if (!taking || !captured || taking.victim !== move.to) return undefined;
    const { loss, capture } = taking;
    const isNamesake = sanOfPly(capture) === sanOfPly(facts.played);
    const target = before.board.has(move.to) ? nameAt(before, move.to) : 'the pawn';
    const cause = `${capitalise(target)} was protected by ${nameAt(capture.before, capture.move.from)}`;
    return {
      ...takenReason(taking, cause, `gave up the ${role} for a ${captured}`),
      text: `${cause}, so taking it costs more than it gains: ${isNamesake ? 'the reply ' : ''}${movesOf(toldPlies(loss.line))} ${prizeInWords(loss)}.`,
    };
  },
};
