import { between } from 'chessops/attacks';
import { at } from '../../at.ts';
import { isLoose, manAt, VALUES } from '../board.ts';
import type { MotifEntry } from './entry.ts';

export const skewer: MotifEntry<'skewer'> = {
  name: 'skewer',
  code: 4,
  habit: { you: 'allow skewers', other: 'allows skewers' },
  advice:
    'When your king or queen stands on an open line with a piece behind it, move one of them before the line is used.',
  detect({ plies }, index) {
    const { after, move } = at(plies, index);
    const [flight, capture] = [plies[index + 1], plies[index + 2]];
    if (!flight || !capture?.captured || flight.move.to === capture.move.to) return undefined;
    const { from, to } = capture.move;
    // The move must make the skewer, by going there or by opening the line.
    if (from !== move.to && !between(from, flight.move.from).has(move.from)) return undefined;
    if (!between(from, to).has(flight.move.from) || VALUES[flight.role] <= VALUES[capture.captured]) return undefined;
    if (VALUES[flight.role] < VALUES.rook || !isLoose(capture.before, to) || !after.board.has(to)) return undefined;
    return { mechanism: { kind: 'skewer', targets: [manAt(after, flight.move.from), manAt(after, to)] } };
  },
};
