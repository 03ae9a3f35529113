import { type ReactNode, useState } from 'react';
import { Question } from './Question.tsx';

interface Props {
  /** The button that asks. */
  children: ReactNode;
  question: string;
  detail: string;
  verb: string;
  /** Nothing is lost by it. */
  isHarmless?: boolean;
  onConfirm: () => void;
}

export function Confirm({ children, verb, isHarmless, onConfirm, ...words }: Props) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className={isHarmless ? undefined : 'danger'} onClick={() => setAsking(true)}>
        {children}
      </button>
      {isAsking && (
        <Question {...words} onClose={() => setAsking(false)}>
          <button type="submit" className={isHarmless ? 'primary' : 'danger'} onClick={onConfirm}>
            {verb}
          </button>
        </Question>
      )}
    </>
  );
}
