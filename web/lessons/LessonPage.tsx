import './lessons.css';
import { useRef, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Shelf } from '../../src/api/replies.ts';
import type { LessonOutline, Star } from '../../src/training/lesson.ts';
import { count } from '../../src/wording.ts';
import { api, post } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { Confirm } from '../widgets/Confirm.tsx';
import { Empty, ErrorNote, Loading, Page } from '../widgets/states.tsx';
import { LessonOrder } from './LessonOrder.tsx';
import { LessonUses } from './LessonUses.tsx';
import { LineForm } from './LineForm.tsx';
import { OtherStars } from './OtherStars.tsx';
import { StarDialog } from './StarDialog.tsx';
import { useShelf, useShelfChange } from './use-shelf.ts';

function OpenLesson({ lesson, shelf }: { lesson: LessonOutline; shelf: Shelf }) {
  const { id, name, stars } = lesson;
  const [{ to }, [, navigate]] = [useParams(), useLocation()];
  const [editing, setEditing] = useState<Star>();
  const [isRenaming, setRenaming] = useState(false);
  const renameButton = useRef<HTMLButtonElement>(null);
  const stopRenaming = () => {
    setRenaming(false);
    renameButton.current?.focus();
  };
  const remove = useShelfChange<void, void>(async () => {
    await post(api.lessons.remove, { json: { id } });
    navigate(to('/lessons'), { replace: true });
  });
  const lead = (
    <>
      {count(stars.length, 'position')} · <Link href={to('/lessons')}>All lessons</Link>
    </>
  );
  const actions = (
    <>
      <button ref={renameButton} type="button" aria-expanded={isRenaming} onClick={() => setRenaming(true)}>
        Rename
      </button>
      <Confirm
        question="Delete this lesson?"
        detail="Its stars and their notes stay."
        verb="Delete"
        onConfirm={() => remove.mutate()}
      >
        Delete lesson
      </Confirm>
    </>
  );
  return (
    <Page title={name} lead={lead} actions={actions}>
      <ErrorNote error={remove.error} />
      {isRenaming && (
        <LineForm
          label="The lesson's name"
          verb="Save"
          initial={name}
          send={(typed) => post(api.lessons.rename, { json: { id, name: typed } })}
          onDone={stopRenaming}
        >
          <button type="button" onClick={stopRenaming}>
            Cancel
          </button>
        </LineForm>
      )}
      {stars.length > 0 ? (
        <LessonUses lesson={lesson} />
      ) : (
        <Empty title="This lesson has no positions yet">
          Add some below. Then it can be practised, printed or shared.
        </Empty>
      )}
      <LessonOrder lesson={lesson} stars={shelf.stars} onEdit={setEditing} />
      <OtherStars lesson={lesson} shelf={shelf} onEdit={setEditing} />
      {editing && <StarDialog star={editing} onClosed={() => setEditing(undefined)} />}
    </Page>
  );
}

export function LessonPage({ id }: { id: number }) {
  const { to } = useParams();
  const { data, error } = useShelf();
  const lesson = data?.lessons.find((each) => each.id === id);
  if (data && lesson) return <OpenLesson lesson={lesson} shelf={data} />;
  return (
    <Page title="Lesson">
      <ErrorNote error={error} />
      {!data && !error && <Loading />}
      {data && (
        <Empty title="There is no such lesson">
          It may have been deleted. See <Link href={to('/lessons')}>all lessons</Link>.
        </Empty>
      )}
    </Page>
  );
}
