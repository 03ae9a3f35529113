import { useMutation } from '@tanstack/react-query';
import { type DragEvent, useState } from 'react';
import { ENCODINGS } from '../../src/sources/encodings.ts';
import { api, post, refreshAll } from '../shell/api.ts';
import { Choice } from '../widgets/Field.tsx';
import { ErrorNote } from '../widgets/states.tsx';

const FIRST_LOOK_MS = 300;

export function Upload() {
  const [text, setText] = useState('');
  const [useEvals, setUseEvals] = useState(false);
  const [encoding, setEncoding] = useState('');
  const [isOver, setIsOver] = useState(false);
  const upload = useMutation({
    async mutationFn({ files, encoding }: { files: File[]; encoding: string }) {
      setTimeout(refreshAll, FIRST_LOOK_MS);
      const failures: unknown[] = [];
      // One bad file must not keep the others out.
      for (const file of files) {
        const query = { name: file.name, useEvals: String(useEvals), encoding };
        await post(api.import, { query }, { body: file }).catch((error) => failures.push(error));
      }
      if (failures.length > 0) throw failures[0];
    },
    onSettled: refreshAll,
  });
  const drag = (event: DragEvent) => {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') upload.mutate({ files: [...event.dataTransfer.files], encoding });
  };
  return (
    <section className="card stack">
      <h2>From a file</h2>
      <label className={isOver ? 'drop over' : 'drop'} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
        <input
          type="file"
          multiple
          className="unseen"
          onChange={({ target }) => {
            upload.mutate({ files: [...(target.files ?? [])], encoding });
            target.value = '';
          }}
        />
        <b>{upload.isPending ? 'Reading…' : 'Drop PGN files here, or click to choose'}</b>
        <span className="quiet">Also .zip, .gz and .zst, and JSON saved from Lichess or Chess.com</span>
      </label>
      <div className="row fields">
        <Choice
          label="Text encoding, if names come out wrong"
          options={[['', 'Automatic'], ...Object.entries(ENCODINGS)]}
          value={encoding}
          onChange={setEncoding}
        />
      </div>
      <textarea
        aria-label="Paste PGN"
        placeholder="Or paste PGN here"
        rows={3}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <div className="row spread">
        <label className="quiet">
          <input type="checkbox" checked={useEvals} onChange={(event) => setUseEvals(event.target.checked)} /> Use
          scores that are already in the games
        </label>
        <button
          type="button"
          disabled={!text.trim()}
          onClick={() =>
            upload.mutate(
              { files: [new File([text], 'Pasted text')], encoding: 'utf-8' },
              { onSuccess: () => setText('') },
            )
          }
        >
          Add pasted games
        </button>
      </div>
      <ErrorNote error={upload.error} />
    </section>
  );
}
