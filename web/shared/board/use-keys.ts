import { useEffect, useEffectEvent } from 'react';

/** By `KeyboardEvent.key`, letters in lower case. A key with nothing to do just now is still taken. */
export type Keys = Record<string, (() => void) | undefined>;

const isLetter = (key: string): boolean => key.length === 1;

/** A field keeps the keys that it has a use for. An empty box has none for the arrows, and the graphs none at all. */
function isKeptBy(target: EventTarget | null, key: string): boolean {
  // Whatever has the focus, the page behind a dialog or a menu stays as it is.
  if (document.querySelector('[role=dialog], [role=menu]')) return true;
  if (target instanceof HTMLSelectElement || target instanceof HTMLTextAreaElement) return true;
  return target instanceof HTMLInputElement && target.type === 'text' && (isLetter(key) || target.value !== '');
}

export function useKeys(keys: Keys): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const key = isLetter(event.key) ? event.key.toLowerCase() : event.key;
    if (!Object.hasOwn(keys, key) || event.altKey || event.ctrlKey || event.metaKey || isKeptBy(event.target, key))
      return;
    event.preventDefault();
    keys[key]?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => press(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
