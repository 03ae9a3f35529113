import { useEffect, useEffectEvent } from 'react';
import type { Color } from '../../src/chess/game.ts';
import type { Review } from '../../src/explain/review.ts';
import { isError } from '../../src/grading/labels.ts';
import { MoveInput } from '../board/MoveInput.tsx';
import type { Cursor } from './use-cursor.ts';

interface Props {
  review: Review;
  cursor: Cursor;
  /** Whose errors to step through. Null for both sides'. */
  color: Color | null;
  onFlip: () => void;
}

export function Controls({ review, cursor, color, onFlip }: Props) {
  const errors = review.moves.flatMap((move, index) =>
    isError(move.label) && (color ?? move.color) === move.color ? [index + 1] : [],
  );
  const toError = (ply: number | undefined) => (ply === undefined ? undefined : () => cursor.goTo(ply));
  const controls = [
    { key: 'Home', name: 'Start', face: '«', act: () => cursor.goTo(0) },
    { key: 'ArrowLeft', name: 'Back', face: '←', act: cursor.back },
    { key: 'ArrowRight', name: 'Forward', face: '→', act: cursor.forward },
    { key: 'End', name: 'End', face: '»', act: () => cursor.goTo(review.moves.length) },
    { key: 'p', name: 'Previous error', face: '‹ error', act: toError(errors.findLast((ply) => ply < cursor.ply)) },
    { key: 'n', name: 'Next error', face: 'error ›', act: toError(errors.find((ply) => ply > cursor.ply)) },
    { key: 'f', name: 'Flip', face: 'Flip', act: onFlip },
  ];
  const press = useEffectEvent((event: KeyboardEvent) => {
    const isTyping =
      event.target instanceof Element && event.target.matches('input:not([type=checkbox]), select, textarea');
    const control = controls.find(({ key }) => key === event.key);
    if (!control || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    control.act?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => press(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
  return (
    <div className="row controls">
      {controls.map(({ key, name, face, act }) => (
        <button
          type="button"
          key={key}
          aria-label={name}
          title={`${name} (${key.replace('Arrow', '')} key)`}
          aria-keyshortcuts={key}
          disabled={!act}
          onClick={act}
        >
          {face}
        </button>
      ))}
      <MoveInput fen={cursor.fen} onMove={cursor.play} />
    </div>
  );
}
