import { useEffect, useRef } from 'react';
import { isCleared } from '../../../src/explain/checking.ts';
import { MARKS } from '../../../src/explain/marks.ts';
import type { Review } from '../../../src/explain/review.ts';
import { isError } from '../../../src/grading/labels.ts';
import { MoveLabel } from './cleared.tsx';
import { DecidingMark, decidingPly } from './deciding.tsx';

interface Props {
  review: Review;
  ply: number;
  /** Leaves out what was played after this many moves, which may be the answer to a key moment. */
  stopsAt: number | undefined;
  onPick: (ply: number) => void;
}

export function MoveList({ review, ply, stopsAt, onPick }: Props) {
  const list = useRef<HTMLElement>(null);
  // Only the list scrolls: `scrollIntoView` would move the board too.
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>(`[data-ply="${ply}"]`);
    const { offsetTop = 0, offsetLeft = 0, offsetHeight = 0, offsetWidth = 0 } = current ?? {};
    list.current?.scrollTo(
      offsetLeft + (offsetWidth - list.current.clientWidth) / 2,
      offsetTop + (offsetHeight - list.current.clientHeight) / 2,
    );
    if (list.current?.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [ply]);
  const deciding = decidingPly(review);
  return (
    <section ref={list} className="card move-list" aria-label="Moves">
      {review.moves.slice(0, stopsAt).flatMap((move, index) => [
        (move.color === 'white' || index === 0) && (
          <span key={move.number} className="quiet">
            {move.number}
          </span>
        ),
        <button
          type="button"
          key={`${move.number}${move.color}`}
          data-ply={index + 1}
          className={`by-${move.color} ${isError(move.label) && !isCleared(move) ? move.label : ''}`}
          title={isCleared(move) ? MARKS.cleared : undefined}
          aria-current={ply === index + 1}
          tabIndex={Math.max(ply, 1) === index + 1 ? 0 : -1}
          onClick={() => onPick(index + 1)}
        >
          {move.san} <MoveLabel move={move} short />
          {deciding === index + 1 && <DecidingMark />}
        </button>,
      ])}
      {stopsAt !== undefined && <p className="quiet">The rest is hidden while you try.</p>}
    </section>
  );
}
