import { useEffect, useRef } from 'react';
import type { Review } from '../../src/explain/review.ts';
import type { MoveEntry } from '../board/use-move-entry.ts';
import { AnswerPanel } from './AnswerPanel.tsx';
import { BackAndForward } from './Controls.tsx';
import type { ErrorSteps } from './error-steps.ts';
import { FinishPanel } from './FinishPanel.tsx';
import { MovePanel } from './MovePanel.tsx';
import { momentAt } from './place.ts';
import { StoryPanel } from './StoryPanel.tsx';
import { LookBackPanel, TaskPanel } from './TaskPanel.tsx';
import type { Cursor } from './use-cursor.ts';
import type { Sides } from './use-sides.ts';
import type { Try } from './use-try.ts';

interface Props {
  review: Review;
  cursor: Cursor;
  sides: Sides;
  errors: ErrorSteps;
  attempt: Try;
  entry: MoveEntry;
}

function CurrentPanel({ review, cursor, sides, errors, attempt, entry }: Props) {
  const { place, asked } = cursor;
  const { ply, line, walk } = place;
  const moment = momentAt(review, place);
  if (walk?.stage === 'finished' && !line) return <FinishPanel review={review} cursor={cursor} sides={sides} />;
  if (walk && moment) {
    const shared = { review, cursor, moment, walk };
    if (asked === undefined) return <AnswerPanel {...shared} />;
    if (ply < asked) return <LookBackPanel {...shared} asked={asked} />;
    return <TaskPanel key={walk.index} {...shared} entry={entry} error={attempt.error} />;
  }
  if (ply === 0 && !line) return <StoryPanel review={review} cursor={cursor} sides={sides} />;
  return <MovePanel review={review} cursor={cursor} errors={errors} />;
}

/** The card that does the talking. */
export function Coach(props: Props) {
  const card = useRef<HTMLElement>(null);
  const focused = useRef<Element>(null);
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
