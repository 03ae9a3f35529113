import { roleToChar } from 'chessops/util';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { Color } from '../../../src/chess/game.ts';
import { capitalise } from '../../../src/wording.ts';
import { PieceIcon } from './PieceIcon.tsx';
import type { MoveEntry } from './use-move-entry.ts';

const ROLES = ['queen', 'rook', 'bishop', 'knight'] as const;

export function PromotionChoice({ color, entry }: { color: Color; entry: MoveEntry }) {
  const choices = useRef<HTMLFieldSetElement>(null);
  const press = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    // The page's own use of Escape must not follow.
    event.stopPropagation();
    entry.cancel();
  });
  useEffect(() => {
    const [opener, listener] = [document.activeElement, (event: KeyboardEvent) => press(event)];
    choices.current?.querySelector('button')?.focus();
    addEventListener('keydown', listener, true);
    return () => {
      removeEventListener('keydown', listener, true);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <fieldset ref={choices} className="promotion" aria-label="Promote to">
      {ROLES.map((role) => (
        <button
          type="button"
          key={role}
          className="choice"
          aria-label={capitalise(role)}
          title={capitalise(role)}
          onClick={() => entry.play(`${entry.promoting}${roleToChar(role)}`)}
        >
          <PieceIcon color={color} role={role} />
        </button>
      ))}
      <p>
        <button type="button" onClick={entry.cancel}>
          Cancel
        </button>
      </p>
    </fieldset>
  );
}
