import { useRef } from 'react';
import type { Shelf } from '../../src/api/replies.ts';
import type { LessonOutline, Star } from '../../src/training/lesson.ts';
import { api, post } from '../shell/api.ts';
import { ErrorNote } from '../widgets/states.tsx';
import { HowToStar } from './HowToStar.tsx';
import { LineForm } from './LineForm.tsx';
import { StarList } from './StarList.tsx';
import { useShelfChange } from './use-shelf.ts';

interface Props {
  lesson: LessonOutline;
  shelf: Shelf;
  onEdit: (star: Star) => void;
}

/** The ways to add to a lesson. */
export function OtherStars({ lesson, shelf: { stars, lessons }, onEdit }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  const put = (star: number) => post(api.lessons.put, { json: { id: lesson.id, star } });
  const { mutate, error } = useShelfChange(put);
  async function putFen(fen: string) {
    const { star } = await post(api.stars.add, { json: { fen } });
    await put(star.id);
    return star;
  }
  // The button goes with its card, and the keyboard carries on from here.
  const add = ({ id }: Star) => mutate(id, { onSuccess: () => heading.current?.focus({ preventScroll: true }) });
  return (
    <section className="stack">
      <h2 ref={heading} tabIndex={-1}>
        Add positions
      </h2>
      <p className="quiet">
        <HowToStar />
      </p>
      <LineForm label="Paste a FEN" verb="Add it" send={putFen} onDone={onEdit} />
      <StarList
        stars={stars.filter(({ id }) => !lesson.stars.includes(id))}
        lessons={lessons}
        buttonsOf={(star) => (
          <button type="button" onClick={() => add(star)}>
            Add to this lesson
          </button>
        )}
      />
      {error && (
        <div className="always-seen">
          <ErrorNote error={error} />
        </div>
      )}
    </section>
  );
}
