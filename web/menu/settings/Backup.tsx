import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { Link } from 'wouter';
import type { Copy, Restored } from '../../../src/api/replies.ts';
import { count, figure } from '../../../src/wording.ts';
import { forgetUnfinished, RESTORING, unfinishedFiles } from '../../games/add/unfinished.ts';
import { Confirm } from '../../shared/widgets/Confirm.tsx';
import { Download } from '../../shared/widgets/Download.tsx';
import { Question } from '../../shared/widgets/Question.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, ownApi, post, queries, refreshAll, useAction, useRead, useStatus } from '../../shell/api.ts';

const REASONS: Record<Copy['reason'], string> = {
  replaced: 'Your library before a restore',
  damaged: 'Your library, found damaged',
  upgraded: 'Your library before an upgrade',
};

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeStyle: 'medium' });

const titleOf = ({ reason, at, label, games }: Copy): string =>
  `${REASONS[reason]}${games === null ? '' : `, with ${count(games, 'game')}`} (${at ? WHEN.format(new Date(at)) : label.replace('.backup', '').replace('-', ' ')})`;

const keptAside = (games: number): string =>
  `Your present library, with its ${count(games, 'game')}, is kept under "Set aside", so you can go back to it. The two are not merged.`;

export const BackupButton = () => <Download file={() => ownApi.backup.$get()}>Save a backup</Download>;

const useRestore = () =>
  useMutation({
    mutationKey: RESTORING,
    mutationFn: (from: File | Copy) =>
      from instanceof File
        ? post(api.restore, { query: { name: from.name } }, { body: from })
        : post(api.copies.restore, { json: { label: from.label } }),
    // Every answer in hand is of the other library.
    onSuccess: () => {
      forgetUnfinished(unfinishedFiles());
      queries.removeQueries({ type: 'inactive' });
      return refreshAll();
    },
  });

type Restoring = ReturnType<typeof useRestore>;

function RestoreButton({ restoring: { mutate, isPending } }: { restoring: Restoring }) {
  const games = useStatus().data?.counts.games ?? 0;
  const [chosen, setChosen] = useState<File>();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" aria-disabled={isPending} onClick={() => isPending || picker.current?.click()}>
        {isPending ? 'Restoring…' : 'Restore a backup'}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          target.value = '';
          if (file) (games > 0 ? setChosen : mutate)(file);
        }}
      />
      {chosen && (
        <Question question={`Restore ${chosen.name}?`} detail={keptAside(games)} onClose={() => setChosen(undefined)}>
          <button type="submit" className="primary" onClick={() => mutate(chosen)}>
            Restore
          </button>
        </Question>
      )}
    </>
  );
}

const Outcome = ({ restored: { games, analysed, setAside } }: { restored: Restored }) => (
  <p className="notice" role="status">
    Restored {count(games, 'game')}, {figure(analysed)} analysed. {setAside && 'What was here is kept below. '}
    <Link href="/">Go to Today</Link>
  </p>
);

function CopyLine({ copy, restoring }: { copy: Copy; restoring: Restoring }) {
  const games = useStatus().data?.counts.games ?? 0;
  const remove = useAction(api.copies.remove);
  const { label } = copy;
  return (
    <div className="row spread">
      <span>{titleOf(copy)}</span>
      <div className="row">
        {copy.reason !== 'damaged' && (
          <Confirm
            isHarmless
            question="Go back to this library?"
            detail={`${titleOf(copy)}. ${keptAside(games)}`}
            verb="Go back"
            onConfirm={() => restoring.mutate(copy)}
          >
            Go back to it
          </Confirm>
        )}
        <Download file={() => api.copies.file.$get({ query: { label } })}>Save</Download>
        <Confirm
          question="Delete this library for good?"
          detail={`${titleOf(copy)}. Your present library is not touched. This cannot be undone.`}
          verb="Delete"
          onConfirm={() => remove.mutate({ json: { label } })}
        >
          Delete
        </Confirm>
        <ErrorNote error={remove.error} />
      </div>
    </div>
  );
}

export function Backup() {
  const copies = useRead(api.copies, {}).data?.copies ?? [];
  const restoring = useRestore();
  return (
    <section className="card stack" aria-label="Backup">
      <h2>Backup</h2>
      <p className="quiet">
        One file holds all your games, analysis, goals, practice and lessons. It also moves them to another device or
        browser, and to or from Pawnprint on a computer.
      </p>
      <div className="row">
        <BackupButton />
        <RestoreButton restoring={restoring} />
      </div>
      <ErrorNote error={restoring.error} />
      {restoring.isPending && (
        <p className="quiet" role="status">
          A large library takes up to a minute. Keep this tab open: until the restore is done, your library stays as it
          is.
        </p>
      )}
      {restoring.data && <Outcome restored={restoring.data} />}
      {copies.length > 0 && (
        <>
          <h3>Set aside</h3>

          {copies.map((copy) => (
            <CopyLine key={copy.label} copy={copy} restoring={restoring} />
          ))}
        </>
      )}
    </section>
  );
}
