import { type ClipboardEvent, type DragEvent, useEffect, useRef, useState } from 'react';
import { ENCODINGS } from '../../../src/sources/encodings.ts';
import { AS_TYPED, Choice } from '../../shared/widgets/Field.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { isRefusal } from '../../shell/api.ts';
import { type Handed, handedIn, useHanded } from './handed.ts';
import { PasteFaults } from './PasteFaults.tsx';
import { type EncodingDoubt, useUpload } from './use-upload.ts';

const SHOWN_AT_ONCE = 3;

interface EncodingQuestionProps {
  question: EncodingDoubt;
  onAnswer(encoding: string): void;
  onLeave(): void;
}

function EncodingQuestion({ question: { file, readings, isJoined }, onAnswer, onLeave }: EncodingQuestionProps) {
  const box = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    box.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: 'center' });
  }, []);
  const choices = readings.map(({ encoding, text }) => (
    <button key={encoding} type="button" onClick={() => onAnswer(encoding)}>
      <b>{text}</b> <span className="quiet">{ENCODINGS[encoding] ?? encoding}</span>
    </button>
  ));
  return (
    <fieldset ref={box} tabIndex={-1} className="readings stack">
      <legend>Which of these reads rightly?</legend>
      <p className="quiet">
        {isJoined
          ? `${file.name} joins two text encodings, so either choice misreads some of it. It is better to save its parts as separate files.`
          : `${file.name} does not say which text encoding it is in. Its games wait for your answer.`}
      </p>
      {choices.slice(0, SHOWN_AT_ONCE)}
      {choices.length > SHOWN_AT_ONCE && (
        <details>
          <summary>Other readings</summary>
          <div className="stack">{choices.slice(SHOWN_AT_ONCE)}</div>
        </details>
      )}
      <button type="button" onClick={onLeave}>
        Leave this file out
      </button>
    </fieldset>
  );
}

/** Several games wait for the button, since their owner may want to set something first. */
const isOneGame = (text: string): boolean => (text.match(/\[White\s/g)?.length ?? 0) <= 1;

/** The list of what was added tells these already. */
const isAmongArrivals = (error: Error | null): boolean =>
  isRefusal(error) && !isRefusal(error, 'tooLarge', 'badRequest');

export function Upload({ opensReview = false, onFilesRead }: { opensReview?: boolean; onFilesRead?(): void }) {
  const [text, setText] = useState('');
  const [useEvals, setUseEvals] = useState(false);
  const [encoding, setEncoding] = useState('');
  const [isPasting, setPasting] = useState(false);
  const [isOver, setIsOver] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const upload = useUpload({ useEvals, encoding }, opensReview, onFilesRead);
  const addText = (typed: string) => upload.addText(typed, () => setText(''));

  const take = ({ files, text: given }: Handed) => {
    if (files.length > 0) return upload.addFiles(files);
    setText(given);
    if (opensReview && isOneGame(given)) addText(given);
    // Once its fold has opened.
    else requestAnimationFrame(() => box.current?.focus());
  };
  useHanded(take);
  const pasteIntoBox = (event: ClipboardEvent) => {
    const given = handedIn(event.nativeEvent).text;
    if (text.trim() || !given.trim()) return;
    event.preventDefault();
    take({ files: [], text: given });
  };
  const drag = ({ type }: DragEvent) => setIsOver(type === 'dragover');

  const { data: result, variables: sent, error } = upload.text;
  // The text may have been pasted far from the box, or on another page.
  useEffect(() => {
    if (error) box.current?.form?.scrollIntoView({ block: 'nearest' });
  }, [error]);
  return (
    <section className="card stack upload" aria-label="From a file, or pasted">
      <label className={isOver ? 'drop over' : 'drop'} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
        <input
          type="file"
          multiple
          className="unseen"
          onChange={({ target }) => {
            upload.addFiles([...(target.files ?? [])]);
            target.value = '';
          }}
        />
        <b>{upload.files.isPending ? 'Reading…' : 'Or choose PGN files'}</b>
        <span className="quiet">You can drop them here, as archives too</span>
      </label>
      {upload.question && (
        <EncodingQuestion
          key={upload.question.file.name}
          question={upload.question}
          onAnswer={upload.answer}
          onLeave={() => upload.answer()}
        />
      )}
      {!isAmongArrivals(upload.files.error) && <ErrorNote error={upload.files.error} />}
      <details open={isPasting || text !== ''} onToggle={({ currentTarget }) => setPasting(currentTarget.open)}>
        <summary>Paste a game or its link</summary>
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            addText(text);
          }}
        >
          <textarea
            ref={box}
            aria-label="Paste PGN"
            placeholder={`Paste PGN here, or the address of a Lichess game.${opensReview ? ' One game opens its review.' : ''}`}
            rows={text ? 8 : 3}
            {...AS_TYPED}
            value={text}
            onPaste={pasteIntoBox}
            onChange={(event) => setText(event.target.value)}
          />
          <ErrorNote error={error} />
          {result && text && <PasteFaults text={sent} result={result} box={box} />}
          <div className="row">
            <button type="submit" disabled={!text.trim() || upload.text.isPending}>
              Add pasted games
            </button>
          </div>
        </form>
      </details>
      <details>
        <summary>How files are read</summary>
        <div className="stack">
          <p className="quiet">PGN can come in .zip, .gz or .zst. JSON saved from Lichess or Chess.com is read too.</p>
          <Choice
            label="Text encoding, if names come out wrong"
            options={[['', 'Automatic'], ...Object.entries(ENCODINGS)]}
            value={encoding}
            onChange={setEncoding}
          />
          <label>
            <input type="checkbox" checked={useEvals} onChange={(event) => setUseEvals(event.target.checked)} /> Use
            scores that are already in the games
          </label>
        </div>
      </details>
    </section>
  );
}
