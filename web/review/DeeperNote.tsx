import { useState } from 'react';
import type { Review } from '../../src/explain/review.ts';

/** Labels and key moments must not change under the reader without a word. */
export function DeeperNote({ review: { effort } }: { review: Review }) {
  const [known, setKnown] = useState(effort);
  if (effort === known) return null;
  return (
    <p className="deeper-note" role="status">
      <span>A deeper analysis is in. Labels and key moments may have changed.</span>
      <button type="button" onClick={() => setKnown(effort)}>
        OK
      </button>
    </p>
  );
}
