import { useEffect, useRef } from 'react';
import type { Review } from '../../src/explain/review.ts';
import { BackAndForward } from './Controls.tsx';
import type { ErrorSteps } from './error-steps.ts';
import { MovePanel } from './MovePanel.tsx';
import { momentAt } from './place.ts';
import { FinishPanel, StoryPanel } from './StoryPanel.tsx';
import { AnswerPanel, TaskPanel } from './TaskPanel.tsx';
import type { Cursor } from './use-cursor.ts';
import type { Try } from './use-try.ts';

interface Props {
  id: string;
  review: Review;
  cursor: Cursor;
  errors: ErrorSteps;
  attempt: Try;
}

function CurrentPanel({ id, review, cursor, errors, attempt }: Props) {
  const { ply, line, walk } = cursor.place;
  const moment = momentAt(review, cursor.place);
  if (walk?.stage === 'finished' && !line)
    return <FinishPanel id={id} review={review} cursor={cursor} hasErrors={errors.canBePractised} />;
  if (walk && moment) {
    const shared = { review, cursor, moment, walk };
    return walk.stage === 'answer' ? <AnswerPanel {...shared} /> : <TaskPanel {...shared} attempt={attempt} />;
  }
  if (ply === 0 && !line) return <StoryPanel review={review} cursor={cursor} />;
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
