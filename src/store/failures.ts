import type { Notice } from '../notices/notice.ts';

/** Format 1 stored a sentence. */
export function parseFailure(stored: string | null): Notice | null {
  if (stored === null) return null;
  return stored.startsWith('{') ? JSON.parse(stored) : { code: 'worded', cause: stored };
}
