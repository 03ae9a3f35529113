import { useRef, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Shelf } from '../../../src/api/replies.ts';
import { isBuiltIn } from '../../../src/practice/built-in.ts';
import type { LessonOutline, Star } from '../../../src/practice/lesson.ts';
import { count } from '../../../src/wording.ts';
import { Confirm } from '../../shared/widgets/Confirm.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { Empty, ErrorNote, Loading } from '../../shared/widgets/states.tsx';
import { api, post } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { BuiltInLesson } from './BuiltInLesson.tsx';
import { HowToStar } from './HowToStar.tsx';
import { LessonOrder } from './LessonOrder.tsx';
import { LessonUses, PractiseLesson } from './LessonUses.tsx';
import { LineForm } from './LineForm.tsx';
import { StarDialog } from './StarDialog.tsx';
import { StarList } from './StarList.tsx';
import { useShelf, useShelfChange } from './use-shelf.ts';

interface OtherStarsProps {
  lesson: LessonOutline;
  shelf: Shelf;
  onEdit: (star: Star) => void;
}

/** The ways to add to a lesson. */
function OtherStars({ lesson, shelf: { stars, lessons }, onEdit }: OtherStarsProps) {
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
    <Page title={name} under="/lessons" lead={count(stars.length, 'position')} actions={actions}>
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
        <LessonUses id={id} positions={stars.length}>
          <PractiseLesson id={id} />
        </LessonUses>
      ) : (
        <Empty title="This lesson has no positions yet">
          Add some below. Then it can be practised, printed or shared.
        </Empty>
      )}
      {stars.length > 0 && <h2>Its positions</h2>}
      <LessonOrder lesson={lesson} stars={shelf.stars} onEdit={setEditing} />
      <OtherStars lesson={lesson} shelf={shelf} onEdit={setEditing} />
      {editing && <StarDialog star={editing} onClosed={() => setEditing(undefined)} />}
    </Page>
  );
}

function OwnLesson({ id }: { id: number }) {
  const { to } = useParams();
  const { data, error } = useShelf();
  const lesson = data?.lessons.find((each) => each.id === id);
  if (data && lesson) return <OpenLesson lesson={lesson} shelf={data} />;
  return (
    <Page title="Lesson" under="/lessons">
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

export const LessonPage = ({ id }: { id: string }) =>
  isBuiltIn(id) ? <BuiltInLesson id={id} /> : <OwnLesson id={Number(id)} />;
