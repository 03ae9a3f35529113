import { useState } from 'react';
import { useLocation } from 'wouter';
import type { Course, LessonRow, Shelf } from '../../../src/api/replies.ts';
import type { Star } from '../../../src/practice/lesson.ts';
import { Page } from '../../shared/widgets/Page.tsx';
import { ErrorNote, Loading } from '../../shared/widgets/states.tsx';
import { api, post } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { HowToStar } from './HowToStar.tsx';
import { LessonRows, useCourse } from './LessonRows.tsx';
import { LineForm } from './LineForm.tsx';
import { StarDialog } from './StarDialog.tsx';
import { StarList } from './StarList.tsx';
import { useShelf } from './use-shelf.ts';

function NewLesson() {
  const { to } = useParams();
  const [, navigate] = useLocation();
  return (
    <LineForm
      label="A new lesson's name"
      verb="Create"
      send={(name) => post(api.lessons.add, { json: { name } })}
      onDone={({ id }) => navigate(to(`/lessons/${id}`))}
    />
  );
}

const GROUPS = { own: 'Your own lessons', tactics: 'Tactics', endgames: 'Endgames' };

/** Of the built-in ones, those that the player's games call for come first. */
function Group({ group, course }: { group: LessonRow['group']; course: Course }) {
  const lessons = course.lessons.filter((each) => each.group === group).sort((a, b) => b.cases.count - a.cases.count);
  if (lessons.length === 0) return null;
  return (
    <section className="stack themes" aria-label={GROUPS[group]}>
      <h2>{GROUPS[group]}</h2>
      <div className="card rows">
        <LessonRows lessons={lessons} />
      </div>
    </section>
  );
}

function Stars({ stars, lessons }: Shelf) {
  const [editing, setEditing] = useState<Star>();
  return (
    <section className="stack">
      <h2>Starred positions</h2>
      {stars.length === 0 && (
        <p className="quiet">
          Nothing is starred yet. <HowToStar />
        </p>
      )}
      <StarList
        stars={stars}
        lessons={lessons}
        buttonsOf={(star) => (
          <button type="button" onClick={() => setEditing(star)}>
            Edit
          </button>
        )}
      />
      <LineForm
        label="Paste a FEN"
        verb="Star it"
        send={(fen) => post(api.stars.add, { json: { fen } })}
        onDone={({ star }) => setEditing(star)}
      />
      {editing && <StarDialog star={editing} onClosed={() => setEditing(undefined)} />}
    </section>
  );
}

export function LessonsPage() {
  const [{ data: shelf, error }, { data: course, error: failure }] = [useShelf(), useCourse()];
  return (
    <Page>
      <ErrorNote error={error ?? failure} />
      {!course && !failure && <Loading />}
      {course &&
        (['own', 'tactics', 'endgames'] as const).map((group) => <Group key={group} group={group} course={course} />)}
      {(course ?? failure) && shelf && (
        <>
          <section className="stack">
            <h2>Make a lesson</h2>
            <p className="quiet">Name one, such as "Forks for Tuesday", and then choose its positions.</p>
            <NewLesson />
          </section>
          <Stars {...shelf} />
        </>
      )}
    </Page>
  );
}
