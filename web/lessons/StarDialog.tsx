import { type SyntheticEvent, useEffect, useId, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { startPosition } from '../../src/chess/position.ts';
import { originOf, type Star, standingOf } from '../../src/training/lesson.ts';
import { Board } from '../board/Board.tsx';
import { api, post } from '../shell/api.ts';
import { ErrorNote } from '../widgets/states.tsx';
import { changesOf } from './draft.ts';
import { StarFields } from './StarFields.tsx';
import { useDraft } from './use-draft.ts';
import { useShelf, useShelfChange } from './use-shelf.ts';

/** Escape saves too, since it is also a phone's Back. If saving fails the dialog stays. */
export function StarDialog({ star, onClosed }: { star: Star; onClosed: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const lessons = useShelf().data?.lessons ?? [];
  const { draft, isChanged, change, isUnsaved, forget } = useDraft(star, () => save.isPending || save.mutate());
  const [isOpen, setOpen] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const close = () => {
    forget();
    dialog.current?.close();
  };
  const save = useShelfChange<void, void>(async () => {
    await post(api.stars.edit, {
      json: changesOf(
        star,
        draft,
        lessons.map(({ id }) => id),
      ),
    });
    close();
  });
  const remove = useShelfChange<void, void>(async () => {
    await post(api.stars.remove, { json: { id: star.id } });
    close();
  });
  useEffect(() => {
    dialog.current?.showModal();
    setOpen(true);
  }, []);
  // On a small screen the reason, and the buttons after it, may be out of sight.
  useEffect(() => {
    if (save.error || isAsking) dialog.current?.scrollTo(0, dialog.current.scrollHeight);
  }, [save.error, isAsking]);

  function finish(event: SyntheticEvent) {
    event.preventDefault();
    event.stopPropagation();
    if (!isChanged) close();
    else if (!save.isPending) save.mutate();
  }
  // A browser closes a dialog at a second Escape, whatever the page says.
  const closed = () => (isUnsaved() ? dialog.current?.showModal() : onClosed());
  const hasWork =
    isChanged || star.note || star.question || star.answer || lessons.some(({ stars }) => stars.includes(star.id));
  return createPortal(
    <dialog ref={dialog} className="star-dialog" aria-labelledby={titleId} onCancel={finish} onClose={closed}>
      <form className="stack" onSubmit={finish}>
        <header>
          {/* A board measures itself once, so it waits for the dialog to have a size. */}
          <div>{isOpen && <Board small fen={star.fen} orientation={startPosition(star.fen).turn} />}</div>
          <div>
            <h2 id={titleId}>Starred position</h2>
            <p>{standingOf(star.fen)}</p>
            <p className="quiet">{originOf(star)}</p>
          </div>
        </header>
        <StarFields {...{ star, lessons, draft, change }} />
        <ErrorNote error={remove.error ?? save.error} />
        {isAsking && <p role="alert">Its note goes too, and it leaves every lesson.</p>}
        <div className="row spread">
          <button type="submit" className="primary" aria-disabled={save.isPending}>
            {isChanged ? 'Save' : 'Done'}
          </button>
          {isChanged && (
            <button type="button" onClick={close}>
              Discard changes
            </button>
          )}
          <button
            type="button"
            className="danger"
            onClick={() => (hasWork && !isAsking ? setAsking(true) : remove.mutate())}
          >
            {isAsking ? 'Yes, remove it' : 'Remove star'}
          </button>
        </div>
      </form>
    </dialog>,
    document.body,
  );
}
