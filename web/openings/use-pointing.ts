import { type FocusEvent, type PointerEvent, useState } from 'react';

export type Pointing = ReturnType<typeof usePointing>;

/** The row that the mouse or the keyboard is on. A finger points at nothing, since it never leaves. */
export function usePointing(fen: string) {
  const [pointed, setPointed] = useState<{ fen: string; target: number }>();
  const point = (target: number) =>
    setPointed((old) => (old?.fen === fen && old.target === target ? old : { fen, target }));
  const leave = () => setPointed(undefined);
  return {
    /** A new position starts with all its arrows, wherever the mouse was left. */
    target: pointed?.fen === fen ? pointed.target : undefined,
    at: (target: number) => ({
      onPointerMove: ({ pointerType }: PointerEvent) => pointerType !== 'touch' && point(target),
      onPointerLeave: leave,
      onFocus: (event: FocusEvent) => event.target.matches(':focus-visible') && point(target),
      onBlur: leave,
    }),
  };
}
