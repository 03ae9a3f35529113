import { useEffect } from 'react';
import { IS_HANDHELD, tab } from './tab.ts';

const SAYS_FREEZE = 'onfreeze' in document;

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
    // Other browsers put a phone's hidden tab to sleep without a word.
    if (isKept && IS_HANDHELD && !SAYS_FREEZE) {
      const follow = () => (document.hidden ? hasUnsaved || tab.leave() : tab.queue());
      document.addEventListener('visibilitychange', follow, { signal });
    }
    return () => listening.abort();
  }, [isKept, hasUnsaved]);
}
