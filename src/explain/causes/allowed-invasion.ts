import { makeSquare } from 'chessops/util';
import { capitalise } from '../../wording.ts';
import { attackersOf } from '../board.ts';
import { gainOf } from '../exchange.ts';
import { opponentOf, ownAt } from '../facts.ts';
import { rankFor } from '../pawns.ts';
import { makePly, sanOfPly } from '../ply.ts';
import { byContrast, isAmong, isThreat, threatInWords } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

const ENEMY_HALF = 5;

export const allowedInvasion: CauseEntry<'allowedInvasion'> = {
  name: 'allowedInvasion',
  family: 'quiet',
  title: 'Let a piece in',
  advice: 'Find the square in your half that an enemy piece wants most, and keep it covered.',
  detect: byContrast((facts, { reply, better, theirs, opponent, mover }) => {
    const { before, move } = facts.played;
    const { from, to } = reply.move;
    const comesIn = rankFor(opponent, to) >= ENEMY_HALF && rankFor(opponent, from) < rankFor(opponent, to);
    if (!comesIn || reply.role === 'pawn' || to === move.to || gainOf(reply) < 0 || isAmong(reply, theirs.best))
      return undefined;
    const isKeptOut =
      !better.after.isCheck() && (!better.after.isLegal(reply.move) || gainOf(makePly(better.after, reply.move)) < 0);
    if (!isKeptOut || !(isThreat(reply) || rankFor(opponent, to) > ENEMY_HALF)) return undefined;
    const square = makeSquare(to);
    const wasGuard =
      attackersOf(before, to, mover).has(move.from) && !attackersOf(reply.before, to, mover).has(move.to);
    const lead = wasGuard
      ? `${capitalise(ownAt(facts, before, move.from))} was guarding ${square}. Now ${opponentOf(facts)}'s ${reply.role} comes in`
      : `This lets ${opponentOf(facts)}'s ${reply.role} in on ${square}`;
    const text = isThreat(reply)
      ? `${lead}: ${sanOfPly(reply)} ${threatInWords(reply)}.`
      : `${lead} with ${sanOfPly(reply)}.`;
    return { text, gist: `let the ${reply.role} in`, about: 'refutation', shown: [reply], remedy: 'keeps it out' };
  }),
};
