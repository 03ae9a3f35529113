import { useEffect, useRef } from 'react';
import type { ReviewedMove } from '../../src/explain/review.ts';
import { isError } from '../../src/grading/labels.ts';
import { LabelTag } from '../widgets/LabelTag.tsx';

export function MoveList({
  moves,
  ply,
  onPick,
}: {
  moves: readonly ReviewedMove[];
  ply: number;
  onPick: (ply: number) => void;
}) {
  const list = useRef<HTMLElement>(null);
  // Only the list scrolls: `scrollIntoView` would move the board too.
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>(`[data-ply="${ply}"]`);
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 + 14 });
  }, [ply]);
  return (
    <section ref={list} className="card move-list" aria-label="Moves">
      {moves.flatMap((move, index) => [
        (move.color === 'white' || index === 0) && (
          <span key={move.number} className="quiet">
            {move.number}
          </span>
        ),
        <button
          type="button"
          key={`${move.number}${move.color}`}
          data-ply={index + 1}
          className={`by-${move.color} ${isError(move.label) ? move.label : ''}`}
          aria-current={ply === index + 1}
          tabIndex={Math.max(ply, 1) === index + 1 ? 0 : -1}
          onClick={() => onPick(index + 1)}
        >
          {move.san} <LabelTag label={move.label} short />
        </button>,
      ])}
    </section>
  );
}
