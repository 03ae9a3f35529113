import { type SyntheticEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import { startPosition } from '../../../src/chess/position.ts';
import { type Star, standingOf, starOrigin } from '../../../src/practice/lesson.ts';
import { Board } from '../../shared/board/Board.tsx';
import { Dialog } from '../../shared/widgets/Dialog.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, apiBase, post } from '../../shell/api.ts';
import { changesOf, type Draft } from './draft.ts';
import { StarFields } from './StarFields.tsx';
import { useShelf, useShelfChange } from './use-shelf.ts';

const isKept = (key: string): boolean => localStorage.getItem(key) !== null;
export const draftKey = ({ id, fen }: Star): string => `draft ${apiBase} ${id} ${fen}`;
export const keptDrafts = (): string[] => Object.keys(localStorage).filter((key) => key.startsWith('draft '));

/**
 * Unsaved changes to a star. A reload asks first, and Back calls `onLeave`. iOS closes a page without asking, so the
 * browser keeps them until they are saved or discarded, and the star's dialog opens with them again.
 */
function useDraft(star: Star, onLeave: () => void) {
  const key = draftKey(star);
  const [draft, setDraft] = useState<Draft>(() => JSON.parse(localStorage.getItem(key) ?? '{}'));
  const leave = useEffectEvent(onLeave);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeunload', (event) => isKept(key) && event.preventDefault(), { signal: listening.signal });
    return () => {
      listening.abort();
      if (isKept(key)) leave();
    };
  }, [key]);
  return {
    draft,
    isChanged: Object.keys(draft).length > 0,
    change(changes: Draft) {
      setDraft({ ...draft, ...changes });
      localStorage.setItem(key, JSON.stringify({ ...draft, ...changes }));
    },
    forget: () => localStorage.removeItem(key),
  };
}

/** Escape saves too. If saving fails the dialog stays. */
export function StarDialog({ star, onClosed }: { star: Star; onClosed: () => void }) {
  const buttons = useRef<HTMLDivElement>(null);
  const lessons = useShelf().data?.lessons ?? [];
  const { draft, isChanged, change, forget } = useDraft(star, () => save.isPending || save.mutate());
  const [isAsking, setAsking] = useState(false);
  const close = () => {
    forget();
    onClosed();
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
  // On a small screen the reason, and the buttons after it, may be out of sight.
  useEffect(() => {
    if (save.error || isAsking) buttons.current?.scrollIntoView({ block: 'nearest' });
  }, [save.error, isAsking]);

  function finish(event?: SyntheticEvent) {
    event?.preventDefault();
    event?.stopPropagation();
    if (!isChanged) close();
    else if (!save.isPending) save.mutate();
  }
  const hasWork =
    isChanged || star.note || star.question || star.answer || lessons.some(({ stars }) => stars.includes(star.id));
  return (
    <Dialog title="Starred position" onClose={() => finish()}>
      <form className="stack" onSubmit={finish}>
        <div className="starred-position">
          <Board small fen={star.fen} orientation={startPosition(star.fen).turn} />
          <div>
            <p>{standingOf(star.fen)}</p>
            <p className="quiet">{starOrigin(star)}</p>
          </div>
        </div>
        <StarFields {...{ star, lessons, draft, change }} />
        <ErrorNote error={remove.error ?? save.error} />
        {isAsking && <p role="alert">Its note goes too, and it leaves every lesson.</p>}
        <div ref={buttons} className="row spread">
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
    </Dialog>
  );
}
