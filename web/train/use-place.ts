import { useState } from 'react';
import type { ShownSitting } from '../../src/api/replies.ts';
import { today } from '../../src/day.ts';
import type { Outcome } from '../../src/training/attempt.ts';
import type { CardState } from './card-state.ts';
import { sendAnswer } from './outbox.ts';

/** Where the player is in a session. */
interface Place {
  sitting: string;
  index: number;
  /** Of the card at `index`, once it has been touched. */
  card?: CardState;
  outcomes: (Outcome | null)[];
}

const KEY = 'practice';
const PLACES_KEPT = 10;

const savedPlaces = (): Place[] => JSON.parse(localStorage.getItem(KEY) ?? '[]');

/** The browser knows the half-played card. The library knows how far another device has got. */
function placeIn({ id, outcomes }: ShownSitting): Place {
  const saved = savedPlaces().find(({ sitting }) => sitting === id);
  const answered = outcomes.findLastIndex(Boolean) + 1;
  return saved && saved.index >= answered - 1 ? saved : { sitting: id, index: answered, outcomes };
}

export function usePlace(started: ShownSitting) {
  const [place, setPlace] = useState(() => placeIn(started));
  const { sitting, index, outcomes } = place;
  function change(card: CardState, goesOn = false) {
    const { outcome, tries } = card;
    const isNew = outcome !== undefined && !outcomes[index];
    if (isNew) sendAnswer({ sitting, index, outcome, tries, at: new Date().toISOString(), day: today() });
    const next: Place = {
      sitting,
      outcomes: isNew ? [...outcomes.slice(0, index), outcome] : outcomes,
      ...(goesOn ? { index: index + 1 } : { index, card }),
    };
    const others = savedPlaces().filter((other) => other.sitting !== sitting);
    localStorage.setItem(KEY, JSON.stringify([next, ...others].slice(0, PLACES_KEPT)));
    setPlace(next);
  }
  return { ...place, change };
}
