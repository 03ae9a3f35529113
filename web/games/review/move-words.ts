import { startPosition } from '../../../src/chess/position.ts';
import { describeScore } from '../../../src/chess/score.ts';
import { isCleared } from '../../../src/explain/checking.ts';
import { MARKS } from '../../../src/explain/marks.ts';
import { pliesOf, plyOf } from '../../../src/explain/ply.ts';
import { purposesOf } from '../../../src/explain/purpose.ts';
import { personOfSide, type Review } from '../../../src/explain/review.ts';
import type { ReviewedMove } from '../../../src/explain/reviewed-move.ts';
import { howNatural } from '../../../src/explain/words/chances.ts';
import { purposesInWords } from '../../../src/explain/words/purposes.ts';
import { bestLineFrom, stateAt } from './lines.ts';
import { resultWords } from './result-words.ts';

function deedOf(review: Review, ply: number, move: ReviewedMove): string | undefined {
  const positionAt = (played: number) => startPosition(stateAt(review, played).fen);
  const previous = review.moves[ply - 2];
  const line = pliesOf(positionAt(ply - 1), [move.uci, ...bestLineFrom(review, ply)]);
  const purposes = purposesOf(line, previous && plyOf(positionAt(ply - 2), previous.uci));
  return line[0] && purposes.length > 0 ? `${move.san} ${purposesInWords(purposes, line[0])}.` : undefined;
}

function worthOf({ opening, moves }: Review, ply: number, { marks, loss, best, san }: ReviewedMove): string {
  if (marks.includes('forced')) return `${MARKS.forced}.`;
  if (marks.includes('book')) {
    if (!opening) return 'A book move.';
    // The game's opening is named after its last book move.
    return `A book move${moves[ply]?.marks.includes('book') ? ', on the way to' : ': this is'} the ${opening.name}.`;
  }
  if (best === san) return "It is the engine's choice.";
  return best && loss > 0 ? `The engine prefers ${best}.` : 'It is no error.';
}

/** For a move that the review has no sentence on. Mate needs none. */
const plainWords = (review: Review, ply: number, move: ReviewedMove): (string | undefined)[] =>
  move.eval ? [deedOf(review, ply, move), worthOf(review, ply, move), `Now: ${describeScore(move.eval)}.`] : [];

/** What the coach says once `ply` moves are played. */
export function wordsOn(review: Review, ply: number): string {
  const move = review.moves[ply - 1];
  if (!move) return 'Play any moves, and the engine will say what it makes of them.';
  const told = move.explanation?.text ?? move.praise;
  const sentences = told ? [told] : plainWords(review, ply, move);
  const natural = !isCleared(move) && howNatural(move, personOfSide(review, move.color));
  return [...sentences, natural, ply === review.moves.length && `${resultWords(review)}.`].filter(Boolean).join(' ');
}
