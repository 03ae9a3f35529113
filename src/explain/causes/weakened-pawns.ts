import { makeSquare } from 'chessops/util';
import { listOf } from '../../wording.ts';
import { weakPawnsOf } from '../pawns.ts';
import { movesOf } from '../ply.ts';
import { byContrast, upTo } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

export const weakenedPawns: CauseEntry<'weakenedPawns'> = {
  name: 'weakenedPawns',
  family: 'quiet',
  title: 'Weakened the pawns',
  advice:
    'Before a pawn takes or is traded, look at the pawns that will be left: doubled and isolated ones need guarding.',
  detect: byContrast(({ played, reply, whose }, { mover, outcome }) => {
    const tally = (position: typeof played.before) => Object.values(weakPawnsOf(position.board, mover)).flat().length;
    const left = tally(outcome.played);
    if (left <= tally(played.before) || left < tally(outcome.best) + 2) return undefined;
    const damage = [played, ...reply.plies].find(({ after }) => tally(after) >= left) ?? played;
    const [was, now] = [weakPawnsOf(played.before.board, mover), weakPawnsOf(damage.after.board, mover)];
    const kind = now.doubled.length > was.doubled.length ? 'doubled' : 'isolated';
    const squares = now[kind].map(makeSquare);
    const pawns = `${whose} pawn${squares.length > 1 ? 's' : ''} on ${listOf(squares)} ${squares.length > 1 ? 'are' : 'is'} ${kind}`;
    const shown = damage === played ? reply.plies.slice(0, 1) : upTo(reply.plies, damage);
    const text = `This weakens the pawns: ${damage === played ? 'now' : `after ${movesOf(shown)},`} ${pawns}.`;
    return { text, gist: 'weakened the pawns', about: 'refutation', shown };
  }),
};
