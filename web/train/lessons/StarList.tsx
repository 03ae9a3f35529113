import { type ReactNode, useState } from 'react';
import type { LessonOutline, Star } from '../../../src/practice/lesson.ts';
import { figure } from '../../../src/wording.ts';
import { StarCard } from './StarCard.tsx';

const AT_ONCE = 24;

interface Props {
  stars: readonly Star[];
  lessons: readonly LessonOutline[];
  buttonsOf: (star: Star) => ReactNode;
}

export function StarList({ stars, lessons, buttonsOf }: Props) {
  const [shown, setShown] = useState(AT_ONCE);
  const namesOf = ({ id }: Star) => lessons.flatMap((lesson) => (lesson.stars.includes(id) ? lesson.name : []));
  return (
    <>
      <ul className="star-cards">
        {stars.slice(0, shown).map((star) => (
          <StarCard key={star.id} star={star} lessons={namesOf(star)}>
            {buttonsOf(star)}
          </StarCard>
        ))}
      </ul>
      {stars.length > shown && (
        <button type="button" onClick={() => setShown(shown + AT_ONCE)}>
          Show more ({figure(stars.length - shown)} left)
        </button>
      )}
    </>
  );
}
