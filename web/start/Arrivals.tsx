import { useState } from 'react';
import type { Skipped } from '../../src/app/intake.ts';
import type { Arrival } from '../../src/server/contract.ts';
import { count } from '../../src/wording.ts';
import { useRead } from '../shell/api.ts';

const AT_ONCE = 200;

function Reasons({ title, items }: { title: string; items: readonly Skipped[] }) {
  const [shown, setShown] = useState(AT_ONCE);
  const lines = new Set(
    items.slice(0, shown).map(({ file, line, reason }) => `${file}${line > 0 ? `, line ${line}` : ''}: ${reason}`),
  );
  if (items.length === 0) return null;
  return (
    <details open={items.length <= 3}>
      <summary>{title}</summary>
      <ul className="quiet">
        {[...lines].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {items.length > shown && (
        <button type="button" onClick={() => setShown(shown + AT_ONCE)}>
          Show more
        </button>
      )}
    </details>
  );
}

function outcomeOf({ isRunning, games, result, message }: Arrival): string {
  if (isRunning) return `${count(games, 'game')} so far…`;
  if (!result || (message && result.imported === 0)) return 'nothing was added.';
  return `${count(result.imported, 'new game')}${result.duplicates > 0 ? `, ${result.duplicates} already here` : ''}.`;
}

/** What became of each upload and sync. */
export function Arrivals() {
  const arrivals = useRead('arrivals').data?.arrivals ?? [];
  if (arrivals.length === 0) return null;
  return (
    <section className="card stack" aria-label="Games added" aria-live="polite">
      {arrivals.map((arrival) => {
        const { skipped = [], notes = [] } = arrival.result ?? {};
        return (
          <div key={arrival.id}>
            <p>
              <b>{arrival.title}</b>: {outcomeOf(arrival)}
            </p>
            {arrival.message && <p className={arrival.isRunning ? 'quiet' : 'blunder'}>{arrival.message}</p>}
            <Reasons title={`${skipped.length} skipped`} items={skipped} />
            <Reasons title={`${count(notes.length, 'note')} on how it was read`} items={notes} />
          </div>
        );
      })}
    </section>
  );
}
