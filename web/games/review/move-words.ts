import { startPosition } from '../../../src/chess/position.ts';
import { describeScore } from '../../../src/chess/score.ts';
import { isCleared } from '../../../src/explain/checking.ts';
import { MARKS } from '../../../src/explain/marks.ts';
import type { Moment } from '../../../src/explain/moments.ts';
import { pliesOf, plyOf } from '../../../src/explain/ply.ts';
import { personOfSide, type Review } from '../../../src/explain/review.ts';
import type { ReviewedMove } from '../../../src/explain/reviewed-move.ts';
import { howNatural } from '../../../src/explain/words/chances.ts';
import { deedInWords } from '../../../src/explain/words/praise.ts';
import { bestLineFrom, scoreAt, solutionOf, stateAt } from './lines.ts';
import { resultWords } from './result-words.ts';

/** What a move does after `root` moves of the game. The engine's line is known only for the game's own. */
function deedOf(review: Review, root: number, uci: string): string | undefined {
  const positionAt = (played: number) => startPosition(stateAt(review, played).fen);
  const previous = review.moves[root - 1];
  const onward = uci === review.moves[root]?.uci ? bestLineFrom(review, root + 1) : [];
  return deedInWords(
    pliesOf(positionAt(root), [uci, ...onward]),
    previous && plyOf(positionAt(root - 1), previous.uci),
  );
}

/** The reason for a right move at a key moment, where the moment's text has none for it. */
export function whyRight(review: Review, moment: Moment, uci: string | undefined): string | undefined {
  const solution = solutionOf(review, moment)?.moves[0];
  const isTold = moment.kind !== 'praise' || Boolean(review.moves[moment.ply]?.praise);
  return moment.task && uci && (uci !== solution || !isTold) ? deedOf(review, moment.task.ply, uci) : undefined;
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
function plainWords(review: Review, ply: number, move: ReviewedMove): (string | undefined)[] {
  const score = scoreAt(review, ply);
  return score ? [deedOf(review, ply - 1, move.uci), worthOf(review, ply, move), `Now: ${describeScore(score)}.`] : [];
}

/** What the coach says once `ply` moves are played. */
export function wordsOn(review: Review, ply: number): string {
  const move = review.moves[ply - 1];
  if (!move) return 'Play any moves, and the engine will say what it makes of them.';
  const told = move.explanation?.text ?? move.praise;
  const sentences = told ? [told] : plainWords(review, ply, move);
  const natural = !isCleared(move) && howNatural(move, personOfSide(review, move.color));
  return [...sentences, natural, ply === review.moves.length && `${resultWords(review)}.`].filter(Boolean).join(' ');
}
