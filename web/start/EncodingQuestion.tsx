import { useEffect, useRef } from 'react';
import { ENCODINGS } from '../../src/sources/encodings.ts';
import type { Question } from './use-upload.ts';

const SHOWN_AT_ONCE = 3;

interface Props {
  question: Question;
  onAnswer(encoding: string): void;
  onLeave(): void;
}

export function EncodingQuestion({ question: { file, readings, isJoined }, onAnswer, onLeave }: Props) {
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
