import { between } from 'chessops/attacks';
import { at } from '../../at.ts';
import { nameAt, targetsOf } from '../board.ts';
import type { MotifEntry } from './entry.ts';

export const discoveredAttack: MotifEntry<'discoveredAttack'> = {
  name: 'discoveredAttack',
  code: 5,
  habit: 'allow discovered attacks',
  advice:
    'Look through enemy pieces to the bishop, rook or queen behind them, and get your king and queen off that line.',
  detect({ plies }, index) {
    const { before, after, move, role } = at(plies, index);
    if (role === 'king' && before.board[before.turn].has(move.to)) return undefined;
    const king = after.board.kingOf(after.turn);
    const checker = after.ctx().checkers.without(move.to).first();
    if (king !== undefined && checker !== undefined) {
      return { clause: `a discovered check from ${nameAt(after, checker)}`, attacks: [[checker, king]] };
    }
    const capture = plies[index + 2];
    if (!capture?.captured) return undefined;
    const { from, to } = capture.move;
    if (from === move.to || to === move.to || to === plies[index + 1]?.move.to || !between(from, to).has(move.from))
      return undefined;
    if (!targetsOf(after, from).has(to)) return undefined;
    return { clause: `uncovering an attack by ${nameAt(after, from)} on ${nameAt(after, to)}`, attacks: [[from, to]] };
  },
};
