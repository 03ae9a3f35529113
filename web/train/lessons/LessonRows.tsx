import type { LessonRow } from '../../../src/api/replies.ts';
import { count } from '../../../src/wording.ts';
import { RowLink } from '../../shared/widgets/RowLink.tsx';
import { Tally } from '../../shared/widgets/Tally.tsx';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';

export const useCourse = () => useRead(api.practice.course, { query: useParams().whose });

/** What the player's games have to do with it. */
export const casesInWords = ({ group, cases }: LessonRow): string =>
  group === 'tactics'
    ? `Seen in ${count(cases.count, 'recent error')}`
    : `Slipped away in ${count(cases.count, 'game')}`;

export function LessonRows({ lessons }: { lessons: readonly LessonRow[] }) {
  const { to } = useParams();
  return lessons.map((lesson) => (
    <RowLink
      key={lesson.id}
      href={to(`/lessons/${lesson.id}`)}
      title={lesson.name}
      note={lesson.of === 0 ? 'No positions yet' : lesson.cases.count > 0 && casesInWords(lesson)}
    >
      {lesson.of > 0 && <Tally done={lesson.solved} of={lesson.of} />}
    </RowLink>
  ));
}
