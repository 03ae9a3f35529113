import { numbered } from '../../src/chess/notation.ts';
import { describeScore } from '../../src/chess/score.ts';
import { causeTitle } from '../../src/explain/causes.ts';
import { MARKS } from '../../src/explain/marks.ts';
import type { Review, ReviewedMove } from '../../src/explain/review.ts';
import { LabelTag } from '../widgets/LabelTag.tsx';
import { DecidingChip } from './deciding.tsx';
import type { ErrorSteps } from './error-steps.ts';
import { LineActions, LineCaption, LineMoves } from './LineParts.tsx';
import { Action, Panel } from './Panel.tsx';
import { openingOf } from './place.ts';
import { resultWords } from './result-words.ts';
import { timeSpent } from './time-words.ts';
import type { Cursor } from './use-cursor.ts';

export const MoveTitle = ({ move }: { move: ReviewedMove | undefined }) => (
  <h2>
    {move ? (
      <>
        {numbered(move, move.san)} <LabelTag label={move.label} />
      </>
    ) : (
      'The start'
    )}
  </h2>
);

export const MoveTags = ({ move }: { move: ReviewedMove }) => (
  <>
    {move.cause && <span className="chip cause">{causeTitle(move.cause)}</span>}
    {move.marks.map((mark) => (
      <span key={mark} className="chip" title={MARKS[mark]}>
        {mark}
      </span>
    ))}
    {move.decided && (
      <span className="chip" title="Findings and training leave it out">
        already decided
      </span>
    )}
    {move.seconds !== null && <span className="quiet">played in {timeSpent(move.seconds)}</span>}
  </>
);

function plainWords({ marks, decided, loss, best, san, eval: score }: ReviewedMove): string {
  if (!score) return '';
  const standing = `Now: ${describeScore(score)}.`;
  if (marks.includes('forced')) return `${MARKS.forced}. ${standing}`;
  if (marks.includes('book')) return `A known opening move. ${standing}`;
  if (best === san) return `The engine's choice. ${standing}`;
  if (decided) return `The game is as good as decided. ${standing}`;
  return best && loss > 0 ? `No error, though the engine prefers ${best}. ${standing}` : `No error. ${standing}`;
}

function wordsOn(review: Review, ply: number): string {
  const move = review.moves[ply - 1];
  if (!move) return 'Play any moves, and the engine will say what it makes of them.';
  const words = move.explanation?.text ?? move.praise ?? plainWords(move);
  return ply === review.moves.length ? `${words} ${resultWords(review)}.` : words;
}

function WayOn({ review, cursor, errors }: Props) {
  const { line, walk } = cursor.place;
  if (line) return <Action act={() => cursor.enter(undefined)}>Back to the game</Action>;
  if (walk) return <Action act={() => cursor.go(openingOf(review, walk.index))}>Resume the moments</Action>;
  if (errors.next) return <Action act={errors.next}>Next error</Action>;
  return <Action act={() => cursor.goTo(0)}>Back to the story</Action>;
}

interface Props {
  review: Review;
  cursor: Cursor;
  errors: ErrorSteps;
}

/** One move of the game. Its words stay while any line from it is on the board. */
export function MovePanel({ review, cursor, errors }: Props) {
  const { ply, line } = cursor.place;
  const move = review.moves[ply - 1];
  const isDeciding = review.story.moments.some(
    (moment) => moment.deciding && moment.kind !== 'ending' && moment.ply === ply - 1,
  );
  return (
    <Panel
      heading={
        <>
          <MoveTitle move={move} />
          {line ? <LineCaption review={review} cursor={cursor} /> : isDeciding && <DecidingChip />}
        </>
      }
      tags={move && <MoveTags move={move} />}
      text={wordsOn(review, ply)}
      actions={
        <>
          <LineActions review={review} cursor={cursor} isMain />
          <WayOn review={review} cursor={cursor} errors={errors} />
        </>
      }
    >
      <LineMoves review={review} cursor={cursor} />
    </Panel>
  );
}
