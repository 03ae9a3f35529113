import { at } from '../../at.ts';
import { passed } from '../../chess/position.ts';
import { isTrapped, manAt } from '../board.ts';
import { isLast } from '../play-out.ts';
import { takesPiece } from '../ply.ts';
import type { MotifEntry } from './entry.ts';

export const trappedPiece: MotifEntry<'trappedPiece'> = {
  name: 'trappedPiece',
  code: 7,
  habit: { you: 'get pieces trapped', other: 'gets pieces trapped' },
  advice:
    'Before a piece goes to the edge or deep into enemy ground, find its way back, and check that no pawn can close it.',
  detect(line, index) {
    const { before, after } = at(line.plies, index);
    const [reply, capture] = [line.plies[index + 1], line.plies[index + 2]];
    if (line.mates || !reply || !takesPiece(capture) || !isLast(line, index + 2) || after.isCheck()) return undefined;
    const square = reply.move.to === capture.move.to ? reply.move.from : capture.move.to;
    // A move gets no credit for a piece that was lost before it.
    if (!isTrapped(after, square) || (!before.isCheck() && isTrapped(passed(before), square))) return undefined;
    return { mechanism: { kind: 'trap', targets: [manAt(after, square)] } };
  },
};
