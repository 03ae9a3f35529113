import { makeSquare } from 'chessops/util';
import { sanOf } from '../../src/chess/notation.ts';
import { moveOf, startPosition } from '../../src/chess/position.ts';
import type { Review } from '../../src/explain/review.ts';
import { capitalise } from '../../src/wording.ts';
import { ErrorNote } from '../widgets/states.tsx';
import { DecidingChip } from './deciding.tsx';
import { LineActions, LineCaption, LineMoves } from './LineParts.tsx';
import { type Moment, solutionOf, stateAt } from './lines.ts';
import { MoveTags, MoveTitle } from './MovePanel.tsx';
import { Action, Panel } from './Panel.tsx';
import { answerTo, openingOf, type Walk } from './place.ts';
import type { Cursor } from './use-cursor.ts';
import type { Try } from './use-try.ts';

interface Props {
  review: Review;
  cursor: Cursor;
  moment: Moment;
  walk: Walk;
}

const Progress = ({ review, walk }: Pick<Props, 'review' | 'walk'>) => (
  <span className="chip">
    <span className="wide-only">Key moment </span>
    {walk.index + 1} of {review.story.moments.length}
  </span>
);

function hintFor(fen: string, uci: string): string {
  const { from } = moveOf(uci);
  return `Look at the ${startPosition(fen).board.getRole(from)} on ${makeSquare(from)}.`;
}

/** A key moment before its answer: the question, or what is wrong with a try. */
export function TaskPanel({ review, cursor, moment, walk, attempt }: Props & { attempt: Try }) {
  const { place, fen } = cursor;
  const { line } = place;
  const { verdict } = attempt;
  const reveal = <Action act={() => cursor.go(answerTo(review, walk.index))}>Show the answer</Action>;
  if (line && verdict) {
    const isAsInGame = line.moves[0] === review.moves[place.ply]?.uci;
    return (
      <Panel
        heading={
          <h2 className="blunder">
            ✗ Not {verdict.san}
            {isAsInGame && <span className="quiet"> the move in the game</span>}
          </h2>
        }
        text={verdict.explanation?.text}
        actions={
          <>
            <Action isMain act={() => cursor.enter(undefined)}>
              Try again
            </Action>
            {line.moves.length > 1 && <Action act={() => cursor.enter({ ...line, step: 1 }, true)}>Show me</Action>}
            {reveal}
          </>
        }
      >
        <LineMoves review={review} cursor={cursor} />
      </Panel>
    );
  }
  const [solution] = solutionOf(review, moment)?.moves ?? [];
  const hint = solution && walk.stage === 'hinted' && !line && hintFor(fen, solution);
  const { turn } = startPosition(stateAt(review, place.ply).fen);
  return (
    <Panel
      heading={
        <>
          <h2>{capitalise(turn)} to play</h2>
          <Progress review={review} walk={walk} />
          {moment.deciding && <DecidingChip />}
        </>
      }
      text={
        line ? (
          'Checking with the engine…'
        ) : (
          <>
            {moment.task?.prompt} {hint && <b>{hint}</b>}
          </>
        )
      }
      actions={
        <>
          {solution && walk.stage === 'solving' && (
            <Action act={() => cursor.go({ ply: place.ply, walk: { ...walk, stage: 'hinted' } })}>Hint</Action>
          )}
          {reveal}
          <Action act={() => cursor.go(openingOf(review, walk.index + 1))}>Skip</Action>
        </>
      }
    >
      <ErrorNote error={attempt.error} />
    </Panel>
  );
}

function AnswerTitle({ review, moment, walk }: Omit<Props, 'cursor'>) {
  const { task } = moment;
  if (moment.kind === 'ending') return <h2>How it ended</h2>;
  const uci = walk.found ?? solutionOf(review, moment)?.moves[0];
  if (!task || !uci) return <MoveTitle move={review.moves[moment.ply]} />;
  const san = sanOf(startPosition(stateAt(review, task.ply).fen), uci);
  return walk.found ? <h2 className="best">✓ Right: {san}</h2> : <h2>The answer: {san}</h2>;
}

export function AnswerPanel({ review, cursor, moment, walk }: Props) {
  const isLast = walk.index === review.story.moments.length - 1;
  const move = moment.kind === 'ending' ? undefined : review.moves[moment.ply];
  return (
    <Panel
      heading={
        <>
          <AnswerTitle review={review} moment={moment} walk={walk} />
          {cursor.place.line ? <LineCaption review={review} cursor={cursor} /> : moment.deciding && <DecidingChip />}
        </>
      }
      tags={
        <>
          <Progress review={review} walk={walk} />
          {moment.deciding && cursor.place.line && <DecidingChip />}
          {move && <MoveTags move={move} />}
        </>
      }
      text={moment.text}
      actions={
        <>
          <LineActions review={review} cursor={cursor} />
          <Action isMain act={() => cursor.go(openingOf(review, walk.index + 1))}>
            {isLast ? 'Finish' : 'Next moment'}
          </Action>
        </>
      }
    >
      <LineMoves review={review} cursor={cursor} />
    </Panel>
  );
}
