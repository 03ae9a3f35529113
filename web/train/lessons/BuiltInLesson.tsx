import type { BuiltIn } from '../../../src/practice/built-in.ts';
import { TEACHINGS } from '../../../src/practice/words/lessons.ts';
import { ListLink, NO_FILTERS } from '../../shared/coaching/ListLink.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { Teaching } from '../Teaching.tsx';
import { casesInWords, useCourse } from './LessonRows.tsx';
import { LessonUses, PractiseLesson } from './LessonUses.tsx';

export function BuiltInLesson({ id }: { id: BuiltIn }) {
  const lesson = useCourse().data?.lessons.find((each) => each.id === id);
  return (
    <Page title={TEACHINGS[id].name} under="/lessons">
      <Teaching lesson={id}>
        <PractiseLesson id={id} />
      </Teaching>
      {lesson && (
        <p className="quiet">
          {lesson.solved} of {lesson.of} positions solved at the first try.{' '}
          {lesson.cases.count > 0 && (
            <ListLink list={lesson.cases.list} under={NO_FILTERS}>
              {casesInWords(lesson)}
            </ListLink>
          )}
        </p>
      )}
      <LessonUses id={id} positions={1} />
    </Page>
  );
}
