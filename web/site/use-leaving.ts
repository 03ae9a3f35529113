import { useEffect } from 'react';
import { tab } from './tab.ts';

/** Hands the library on when this tab is put to sleep, and asks before the tab is closed on something unsaved. */
export function useLeaving({ isKept, hasUnsaved }: { isKept: boolean; hasUnsaved: boolean }): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('beforeunload', (event) => hasUnsaved && tab.isLeading && event.preventDefault(), { signal });
    // A library in memory would be gone.
    if (isKept) {
      document.addEventListener('freeze', () => tab.leave(), { signal });
      document.addEventListener('resume', () => tab.queue(), { signal });
      addEventListener('pagehide', () => tab.leave(), { signal });
      addEventListener('pageshow', ({ persisted }) => persisted && tab.queue(), { signal });
    }
    return () => listening.abort();
  }, [isKept, hasUnsaved]);
}
