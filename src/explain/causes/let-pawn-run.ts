import { makeSquare } from 'chessops/util';
import { opponentOf } from '../facts.ts';
import { bestPasserOf, isPassed, rankFor } from '../pawns.ts';
import { movesOf } from '../ply.ts';
import { byContrast, upTo } from './contrast.ts';
import type { CauseEntry } from './entry.ts';

const DANGEROUS_RANK = 5;

export const letPawnRun: CauseEntry<'letPawnRun'> = {
  name: 'letPawnRun',
  family: 'quiet',
  title: 'Let a pawn run',
  advice: 'Stop a passed pawn early: put a piece in front of it or a rook behind it, and count its moves.',
  detect: byContrast((facts, { opponent, theirs, outcome }) => {
    const reached = bestPasserOf(outcome.played.board, opponent);
    const otherwise = Math.max(
      bestPasserOf(outcome.best.board, opponent),
      bestPasserOf(facts.played.before.board, opponent),
    );
    const push = theirs.played.find(
      ({ after, move }) => isPassed(after.board, move.to) && rankFor(opponent, move.to) === reached,
    );
    const isPushedAnyway = theirs.best.some(({ role, move }) => role === 'pawn' && move.to === push?.move.to);
    if (!push || isPushedAnyway || reached < DANGEROUS_RANK || reached <= otherwise) return undefined;
    const shown = upTo(facts.reply.plies, push);
    const text = `This lets a pawn run: after ${movesOf(shown)}, ${opponentOf(facts)} has a passed pawn on ${makeSquare(push.move.to)}.`;
    return { text, gist: 'let a passed pawn run', about: 'refutation', shown };
  }),
};
