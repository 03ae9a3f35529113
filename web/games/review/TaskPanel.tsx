import { startPosition } from '../../../src/chess/position.ts';
import type { Moment } from '../../../src/explain/moments.ts';
import type { Review } from '../../../src/explain/review.ts';
import { capitalise } from '../../../src/wording.ts';
import { hintFor } from '../../shared/board/hint.ts';
import { MoveInput } from '../../shared/board/MoveInput.tsx';
import type { MoveEntry } from '../../shared/board/use-move-entry.ts';
import { Prose } from '../../shared/widgets/Prose.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { DecidingChip } from './deciding.tsx';
import { LineMoves } from './LineParts.tsx';
import { solutionOf, stateAt } from './lines.ts';
import { MoveTitle } from './MovePanel.tsx';
import { Action, Panel } from './Panel.tsx';
import { placeOfAnswer, placeOfQuestion, type Walk } from './place.ts';
import type { Checks } from './use-checks.ts';
import type { Cursor } from './use-cursor.ts';

export interface MomentProps {
  review: Review;
  cursor: Cursor;
  checks: Checks;
  moment: Moment;
  walk: Walk;
}

export const Progress = ({ review, walk }: Pick<MomentProps, 'review' | 'walk'>) => (
  <span className="chip">
    <span className="wide-only">Key moment </span>
    {walk.index + 1} of {review.story.moments.length}
  </span>
);

/** The moves before a task are shown without their reasons, which may name its answer. */
export const LookBackPanel = ({ review, cursor, walk, asked }: MomentProps & { asked: number }) => (
  <Panel
    heading={
      <>
        <MoveTitle review={review} ply={cursor.place.ply} />
        <Progress review={review} walk={walk} />
      </>
    }
    text="This came before the key moment. Step forward to return to it."
    actions={
      <Action isMain act={() => cursor.goTo(asked)}>
        Back to the key moment
      </Action>
    }
  />
);

/** A key moment before its answer: the question, or what was wrong with the last try. */
export function TaskPanel({
  review,
  cursor,
  checks,
  moment,
  walk,
  entry,
  error,
}: MomentProps & { entry: MoveEntry; error: Error | null }) {
  const { ply, line } = cursor.place;
  const { wrong } = walk;
  const { fen } = stateAt(review, ply);
  const [solution] = solutionOf(review, moment)?.moves ?? [];
  const hint = solution && walk.stage === 'hinted' && !line && !checks.isAwaited && hintFor(fen, solution);
  // A try that only misses something has no reply to fear.
  const isPunished = Boolean(wrong?.verdict.explanation?.arrows.length);
  const words = wrong ? wrong.verdict.explanation?.text : line ? 'Checking with the engine…' : moment.task?.prompt;
  const showWhy = () =>
    wrong &&
    cursor.enter({ kind: 'try', root: ply, moves: [wrong.uci, ...wrong.verdict.refutation.uci], step: 1 }, true);
  return (
    <Panel
      heading={
        wrong ? (
          <h2 className={isPunished ? 'blunder' : undefined}>
            Not {wrong.verdict.san}
            {wrong.uci === review.moves[ply]?.uci && <span className="quiet"> (as in the game)</span>}
            {!line && '. Try again'}
          </h2>
        ) : (
          <>
            <h2>{capitalise(startPosition(fen).turn)} to play</h2>
            <Progress review={review} walk={walk} />
            {moment.deciding && <DecidingChip />}
          </>
        )
      }
      text={
        hint ? (
          <>
            <Prose>{words ?? ''}</Prose> <b>{hint}</b>
          </>
        ) : (
          words
        )
      }
      check={line || wrong ? undefined : checks.ofMove}
      entry={
        <>
          <MoveInput entry={entry} />
          {isPunished && (
            <Action isMain={Boolean(line)} act={line ? () => cursor.enter(undefined) : showWhy}>
              {line ? 'Try again' : 'Show me why'}
            </Action>
          )}
        </>
      }
      actions={
        <>
          {solution && walk.stage === 'solving' && (
            <Action act={() => cursor.go({ ply, walk: { ...walk, stage: 'hinted' } })}>Hint</Action>
          )}
          <Action act={() => cursor.go(placeOfAnswer(review, walk.index))}>Show the answer</Action>
          <Action act={() => cursor.go(placeOfQuestion(review, walk.index + 1))}>Skip</Action>
        </>
      }
    >
      {wrong && <LineMoves review={review} cursor={cursor} />}
      <ErrorNote error={error} />
    </Panel>
  );
}
