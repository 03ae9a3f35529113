import { useEffect, useEffectEvent, useState } from 'react';
import type { Star } from '../../src/training/lesson.ts';
import { apiBase } from '../shell/api.ts';
import type { Draft } from './draft.ts';

const isKept = (key: string): boolean => sessionStorage.getItem(key) !== null;

/**
 * Unsaved changes to a star. A reload asks first, and Back calls `onLeave`. Until they are saved or discarded the tab
 * keeps them, and the star's dialog opens with them again.
 */
export function useDraft({ id, fen }: Star, onLeave: () => void) {
  const key = `draft ${apiBase} ${id} ${fen}`;
  const [draft, setDraft] = useState<Draft>(() => JSON.parse(sessionStorage.getItem(key) ?? '{}'));
  const leave = useEffectEvent(onLeave);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeunload', (event) => isKept(key) && event.preventDefault(), { signal: listening.signal });
    return () => {
      listening.abort();
      if (isKept(key)) leave();
    };
  }, [key]);
  return {
    draft,
    isChanged: Object.keys(draft).length > 0,
    change(changes: Draft) {
      setDraft({ ...draft, ...changes });
      sessionStorage.setItem(key, JSON.stringify({ ...draft, ...changes }));
    },
    isUnsaved: () => isKept(key),
    forget: () => sessionStorage.removeItem(key),
  };
}
