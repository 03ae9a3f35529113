import type { Square } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import { listOf } from '../../wording.ts';
import { filesApart, weaknessOf, weakPawnsOf } from '../pawns.ts';
import { everyOther, movesOf } from '../ply.ts';
import { byContrast, upTo } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

export const weakenedPawns: CauseEntry<'weakenedPawns'> = {
  name: 'weakenedPawns',
  isQuiet: true,
  title: 'Weakened the pawns',
  family: 'planning',
  habit: 'Weakening the pawns',
  advice:
    'Before a pawn takes or is traded, look at the pawns that will be left: doubled and isolated ones need guarding.',
  detect: byContrast(({ played, reply, whose }, { mover, outcome }) => {
    const tally = ({ board }: typeof played.before) => weaknessOf(board, mover);
    // By this move or the recapture that it forces, and with a pawn that stays on the board.
    const line = [played, ...reply.plies];
    const damage = everyOther(line.slice(0, 3)).findLast(
      ({ before, after, move }, index) => tally(after) > tally(before) && line[index * 2 + 1]?.move.to !== move.to,
    );
    const left = Math.min(tally(outcome.played), damage ? tally(damage.after) : 0);
    if (!damage || left <= tally(played.before) || left <= tally(outcome.best)) return undefined;
    const [was, now] = [weakPawnsOf(played.before.board, mover), weakPawnsOf(damage.after.board, mover)];
    const kind = now.doubled.length > was.doubled.length ? 'doubled' : 'isolated';
    const isNew = (pawn: Square) => !was[kind].some((old) => filesApart(old, pawn) === 0);
    const last = now[kind].find((pawn) => isNew(pawn) && filesApart(pawn, damage.move.to) === 0);
    // Of doubled pawns, only those that this move doubles: others may be about to be taken.
    const squares = now[kind]
      .filter((pawn) => (kind === 'doubled' && last !== undefined ? filesApart(pawn, last) === 0 : isNew(pawn)))
      .map(makeSquare);
    if (squares.length === 0) return undefined;
    const pawns = `${whose} pawn${squares.length > 1 ? 's' : ''} on ${listOf(squares)} ${squares.length > 1 ? 'are' : 'is'} ${kind}`;
    const shown = damage === played ? reply.plies.slice(0, 1) : upTo(reply.plies, damage);
    const text = `This weakens the pawns: ${damage === played ? 'now' : `after ${movesOf(shown)},`} ${pawns}.`;
    return { text, gist: 'weakened the pawns', about: 'refutation', shown };
  }),
};
