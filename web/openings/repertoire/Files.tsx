import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import type { Color } from '../../../src/chess/game.ts';
import { capitalise, count } from '../../../src/wording.ts';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, post, Refusal, refreshAll } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';

/** `answer` is the encoding that the user has picked, if the file's was asked about. */
export function useImport(color: Color, onSuccess: () => void) {
  const { player } = useParams();
  return useMutation({
    mutationFn: ({ file, answer }: { file: File; answer?: string }) =>
      post(api.repertoire.import, { query: { player, color, name: file.name, answer } }, { body: file }),
    onSuccess,
    onSettled: refreshAll,
  });
}

type Importing = ReturnType<typeof useImport>;

export function ImportButton({ importing: { mutate, isPending } }: { importing: Importing }) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" disabled={isPending} onClick={() => picker.current?.click()}>
        {isPending ? 'Importing…' : 'Import PGN'}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) mutate({ file });
          // Or the same file could not be picked again once it is mended.
          target.value = '';
        }}
      />
    </>
  );
}

const showWhole = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

export function ImportOutcome({ importing, color }: { importing: Importing; color: Color }) {
  const { data, error, variables, mutate } = importing;
  const readings = error instanceof Refusal ? error.readings : undefined;
  if (!data && !error) return null;
  return (
    <div ref={showWhole} className="stack import-outcome">
      <ErrorNote error={error} />
      {readings && variables && (
        <div className="row name-choices">
          {readings.map(({ encoding, text }) => (
            <button type="button" key={encoding} onClick={() => mutate({ ...variables, answer: encoding })}>
              {text}
            </button>
          ))}
        </div>
      )}
      {data && (
        <p className="notice" role="status">
          <b>
            Added {count(data.added, 'move')} for {capitalise(color)}.
          </b>{' '}
          {data.notes.join(' ')}
        </p>
      )}
    </div>
  );
}
