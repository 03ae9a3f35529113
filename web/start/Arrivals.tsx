import type { Arrival, Remark } from '../../src/api/replies.ts';
import { count } from '../../src/wording.ts';
import { api, useRead } from '../shell/api.ts';

function Reasons({ title, shown, total }: { title: string; shown: readonly Remark[]; total: number }) {
  const lines = new Set(shown.map(({ file, line, reason }) => `${file}${line > 0 ? `, line ${line}` : ''}: ${reason}`));
  if (total === 0) return null;
  return (
    <details open={total <= 3}>
      <summary>{title}</summary>
      <ul className="quiet">
        {[...lines].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {total > shown.length && (
        <p className="quiet">And {(total - shown.length).toLocaleString('en')} more of the same kinds.</p>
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
  const arrivals = useRead(api.arrivals, {}).data?.arrivals ?? [];
  if (arrivals.length === 0) return null;
  return (
    <section className="card stack" aria-label="Games added" aria-live="polite">
      {arrivals.map((arrival) => {
        const { skipped = [], notes = [], totals = { skipped: 0, notes: 0 } } = arrival.result ?? {};
        return (
          <div key={arrival.id}>
            <p>
              <b>{arrival.title}</b>: {outcomeOf(arrival)}
            </p>
            {arrival.message && <p className={arrival.isRunning ? 'quiet' : 'blunder'}>{arrival.message}</p>}
            <Reasons title={`${totals.skipped.toLocaleString('en')} skipped`} shown={skipped} total={totals.skipped} />
            <Reasons title={`${count(totals.notes, 'note')} on how it was read`} shown={notes} total={totals.notes} />
          </div>
        );
      })}
    </section>
  );
}
