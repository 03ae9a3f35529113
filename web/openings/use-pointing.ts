import { type FocusEvent, type PointerEvent, useState } from 'react';

/** A row's place in the table. */
type Target = number;

export type Pointing = ReturnType<typeof usePointing>;

/** What the mouse or the keyboard is on. A finger points at nothing, since it never leaves. */
export function usePointing(fen: string) {
  const [pointed, setPointed] = useState<{ fen: string; target: Target }>();
  const point = (target: Target) =>
    setPointed((old) => (old?.fen === fen && old.target === target ? old : { fen, target }));
  const leave = () => setPointed(undefined);
  return {
    /** A new position starts with all its arrows, wherever the mouse was left. */
    target: pointed?.fen === fen ? pointed.target : undefined,
    at: (target: Target) => ({
      onPointerMove: ({ pointerType }: PointerEvent) => pointerType !== 'touch' && point(target),
      onPointerLeave: leave,
      onFocus: (event: FocusEvent) => event.target.matches(':focus-visible') && point(target),
      onBlur: leave,
    }),
  };
}
