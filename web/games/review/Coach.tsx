import { useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { Review } from '../../../src/explain/review.ts';
import { capitalise, count, oneDecimal } from '../../../src/wording.ts';
import type { MoveEntry } from '../../shared/board/use-move-entry.ts';
import { useParams } from '../../shell/params.ts';
import { renewSession } from '../../train/use-session.ts';
import { AnswerPanel } from './AnswerPanel.tsx';
import { BackAndForward } from './Controls.tsx';
import type { ErrorSteps } from './error-steps.ts';
import { MomentList } from './MomentList.tsx';
import { MovePanel } from './MovePanel.tsx';
import { Action, Panel } from './Panel.tsx';
import { momentShown, placeOfQuestion, tallyInWords } from './place.ts';
import { LookBackPanel, TaskPanel } from './TaskPanel.tsx';
import type { Checks } from './use-checks.ts';
import type { Cursor } from './use-cursor.ts';
import type { Sides } from './use-sides.ts';
import type { Try } from './use-try.ts';

/** One tip is enough: the deciding moment's, if it has one. */
function adviceFor({ story: { moments, side } }: Review, isMine: boolean): string | undefined {
  const [advice] = moments
    .toSorted((a, b) => Number(b.deciding) - Number(a.deciding))
    .flatMap((moment) => moment.advice ?? []);
  return advice && (isMine ? `For next time: ${advice}` : `A coach would tell ${capitalise(side)}: “${advice}”`);
}

function FinishPanel({ review, cursor, sides: { isMine, retry } }: { review: Review; cursor: Cursor; sides: Sides }) {
  const { params, to } = useParams();
  const { heading, others } = tallyInWords(review, cursor.place.walk);
  // A newcomer's first review leads on to what all their games show.
  const next = params.first
    ? { name: 'See what to work on', href: to('/') }
    : (retry ?? { name: 'Choose another game', href: to('/games') });
  const practice = retry
    ? 'Each mistake that you retry comes back in training until you know it.'
    : 'There is no clear mistake to practise from this game.';
  return (
    <Panel
      heading={<h2>{heading}</h2>}
      text={[others, adviceFor(review, isMine), !params.first && practice].filter(Boolean).join(' ')}
      actions={
        <>
          <Link className="button primary" href={next.href} onClick={() => next === retry && renewSession(next.href)}>
            {next.name}
          </Link>
          <Action act={cursor.toStory}>Back to the story</Action>
        </>
      }
    >
      <MomentList review={review} cursor={cursor} isTold />
    </Panel>
  );
}

function StoryPanel({
  review,
  cursor,
  checks,
  sides: { turnRound },
}: Pick<Props, 'review' | 'cursor' | 'checks' | 'sides'>) {
  const { text, moments, side } = review.story;
  const accuracy = review.accuracy[side];
  return (
    <Panel
      heading={
        <>
          <h2>The story of the game</h2>
          {accuracy !== null && <span className="chip narrow-only">Accuracy {oneDecimal(accuracy)}</span>}
        </>
      }
      text={text}
      check={checks.ofStory}
      actions={
        <>
          {moments.length > 0 ? (
            <Action isMain act={() => cursor.go(placeOfQuestion(review, 0))}>
              {moments.every(({ task }) => task) ? 'Try' : 'Go through'} the{' '}
              {moments.length === 1 ? 'key moment' : count(moments.length, 'key moment')}
            </Action>
          ) : (
            cursor.forward && (
              <Action isMain act={cursor.forward}>
                Step through the game
              </Action>
            )
          )}
          {turnRound && (
            <Link className="button" href={turnRound.href}>
              {turnRound.name}
            </Link>
          )}
        </>
      }
    >
      <MomentList review={review} cursor={cursor} isTold={false} isChecking={checks.ofStory.state === 'checking'} />
    </Panel>
  );
}

interface Props {
  review: Review;
  cursor: Cursor;
  checks: Checks;
  sides: Sides;
  errors: ErrorSteps;
  attempt: Try;
  entry: MoveEntry;
}

function CurrentPanel({ review, cursor, checks, sides, errors, attempt, entry }: Props) {
  const { place, asked } = cursor;
  const { ply, line, walk } = place;
  const moment = momentShown(review, place);
  if (walk?.stage === 'finished' && !line) return <FinishPanel review={review} cursor={cursor} sides={sides} />;
  if (walk && moment) {
    const shared = { review, cursor, checks, moment, walk };
    if (asked === undefined) return <AnswerPanel {...shared} />;
    if (ply < asked) return <LookBackPanel {...shared} asked={asked} />;
    return <TaskPanel key={walk.index} {...shared} entry={entry} error={attempt.error} />;
  }
  if (ply === 0 && !line) return <StoryPanel review={review} cursor={cursor} checks={checks} sides={sides} />;
  return <MovePanel review={review} cursor={cursor} checks={checks} errors={errors} />;
}

/** Changes whenever a move is wanted anew: at a question, and after a hint or a wrong try. */
const turnAt = ({ place: { ply, line, walk }, asked }: Cursor): string | undefined =>
  walk && ply === asked && !line ? `${walk.index} ${walk.stage} ${walk.wrong?.uci}` : undefined;

/** The card that does the talking. */
export function Coach(props: Props) {
  const card = useRef<HTMLElement>(null);
  const focused = useRef<Element>(null);
  const turn = turnAt(props.cursor);
  // A phone is spared its keyboard.
  useEffect(() => {
    if (turn && matchMedia('(pointer: fine)').matches)
      card.current?.querySelector<HTMLElement>('.move-input input')?.focus({ preventScroll: true });
  }, [turn]);
  // Most buttons here go when they are pressed. The keyboard then carries on from the card, and not the page's top.
  useEffect(() => {
    if (focused.current?.isConnected !== false || document.activeElement !== document.body) return;
    (card.current?.querySelector<HTMLElement>('.primary') ?? card.current)?.focus({ preventScroll: true });
  });
  return (
    <section
      ref={card}
      className="card coach"
      aria-label="Coach"
      aria-live="polite"
      tabIndex={-1}
      onFocus={({ target }) => {
        focused.current = target;
      }}
    >
      <CurrentPanel {...props} />
      <BackAndForward cursor={props.cursor} />
    </section>
  );
}
