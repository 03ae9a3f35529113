import { type ClipboardEvent, type DragEvent, useEffect, useRef, useState } from 'react';
import { ENCODINGS } from '../../../src/sources/encodings.ts';
import { Choice } from '../../shared/widgets/Field.tsx';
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
  const [isOver, setIsOver] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const upload = useUpload({ useEvals, encoding }, opensReview, onFilesRead);
  const addText = (typed: string) => upload.addText(typed, () => setText(''));

  const take = ({ files, text: given }: Handed) => {
    if (files.length > 0) return upload.addFiles(files);
    setText(given);
    if (opensReview && isOneGame(given)) addText(given);
    else box.current?.focus();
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
    <section className="card stack">
      <h2>From a file, or pasted</h2>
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
        <b>{upload.files.isPending ? 'Reading…' : 'Choose PGN files, or drop them here'}</b>
        <span className="quiet">Also .zip, .gz and .zst, and JSON saved from Lichess or Chess.com</span>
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
      <div className="row fields">
        <Choice
          label="Text encoding, if names come out wrong"
          options={[['', 'Automatic'], ...Object.entries(ENCODINGS)]}
          value={encoding}
          onChange={setEncoding}
        />
      </div>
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
          placeholder={`Or paste PGN here, or the address of a Lichess game.${opensReview ? ' One game opens its review.' : ''}`}
          rows={text ? 8 : 3}
          spellCheck={false}
          autoCapitalize="off"
          value={text}
          onPaste={pasteIntoBox}
          onChange={(event) => setText(event.target.value)}
        />
        <ErrorNote error={error} />
        {result && text && <PasteFaults text={sent} result={result} box={box} />}
        <div className="row spread">
          <label className="quiet">
            <input type="checkbox" checked={useEvals} onChange={(event) => setUseEvals(event.target.checked)} /> Use
            scores that are already in the games
          </label>
          <button type="submit" disabled={!text.trim() || upload.text.isPending}>
            Add pasted games
          </button>
        </div>
      </form>
    </section>
  );
}
