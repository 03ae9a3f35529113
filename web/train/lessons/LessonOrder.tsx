import { useLayoutEffect, useRef, useState } from 'react';
import type { LessonOutline, Star } from '../../../src/practice/lesson.ts';
import { Icon } from '../../shared/widgets/Icon.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, post } from '../../shell/api.ts';
import { StarCard } from './StarCard.tsx';
import { useShelfChange } from './use-shelf.ts';

const STEPS = [
  { icon: 'up', way: 'earlier', by: -1 },
  { icon: 'down', way: 'later', by: 1 },
] as const;

interface Props {
  lesson: LessonOutline;
  stars: readonly Star[];
  onEdit: (star: Star) => void;
}

export function LessonOrder({ lesson: { id, stars: saved }, stars, onEdit }: Props) {
  // Shown at once, so that quick presses each count from the last.
  const [unsaved, setUnsaved] = useState<number[]>();
  const [said, setSaid] = useState('');
  const list = useRef<HTMLOListElement>(null);
  const pressed = useRef<HTMLElement>(null);
  const order = unsaved ?? saved;
  const { mutate, error } = useShelfChange(({ star, place }: { star: number; place?: number }) =>
    place === undefined
      ? post(api.lessons.take, { json: { id, star } })
      : post(api.lessons.put, { json: { id, star, place } }),
  );
  // A button loses the focus when its card is moved in the page, and may have left the screen.
  useLayoutEffect(() => {
    pressed.current?.focus({ preventScroll: true });
    if (pressed.current !== list.current) pressed.current?.scrollIntoView({ block: 'nearest' });
    pressed.current = null;
  });

  /** Without a place it leaves the lesson. */
  function move(star: number, place: number | undefined, focus: HTMLElement | null) {
    const others = order.filter((other) => other !== star);
    pressed.current = focus;
    setUnsaved(place === undefined ? others : [...others.slice(0, place), star, ...others.slice(place)]);
    setSaid(place === undefined ? 'Taken out. It is still starred.' : `Now ${place + 1} of ${order.length}.`);
    mutate({ star, place }, { onSettled: () => setUnsaved(undefined) });
  }
  const inOrder = order.flatMap((each) => stars.find((star) => star.id === each) ?? []);
  return (
    <>
      <ol ref={list} className="star-cards in-order" aria-label="Positions in order" tabIndex={-1}>
        {inOrder.map((star, place) => (
          <StarCard key={star.id} star={star} number={place + 1}>
            {STEPS.map(({ icon, way, by }) => (
              <button
                key={way}
                type="button"
                aria-label={`Move position ${place + 1} ${way}`}
                title={`Move ${way}`}
                aria-disabled={!inOrder[place + by]}
                onClick={({ currentTarget }) => inOrder[place + by] && move(star.id, place + by, currentTarget)}
              >
                <Icon name={icon} />
              </button>
            ))}
            <button type="button" onClick={() => onEdit(star)}>
              Edit
            </button>
            <button type="button" onClick={() => move(star.id, undefined, list.current)}>
              Take out
            </button>
          </StarCard>
        ))}
      </ol>
      <p className="unseen" role="status">
        {said}
      </p>
      {error && (
        <div className="always-seen">
          <ErrorNote error={error} />
        </div>
      )}
    </>
  );
}
