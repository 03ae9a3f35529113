import { useState } from 'react';
import { Link } from 'wouter';
import type { Arrival, Remark } from '../../../src/api/replies.ts';
import { count, figure } from '../../../src/wording.ts';
import { api, refreshAll, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';

const MOST_SHOWN = 3;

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
      {total > shown.length && <p className="quiet">And {figure(total - shown.length)} more of the same kinds.</p>}
    </details>
  );
}

function outcomeOf({ isRunning, games, result, message }: Arrival): string {
  if (isRunning) return `${count(games, 'game')} so far…`;
  if (!result) return games > 0 ? `${count(games, 'game')} came in before it failed.` : 'nothing was added.';
  const { imported, duplicates, totals } = result;
  if (imported === 0 && (message || (duplicates === 0 && totals.skipped > 0))) return 'nothing was added.';
  return `${count(imported, 'new game')}${duplicates > 0 ? `, ${figure(duplicates)} already here` : ''}.`;
}

function Outcome({ arrival }: { arrival: Arrival }) {
  const { to } = useParams();
  const { title, message, gameId, gameTitle, isRunning, isStopped, result } = arrival;
  const { skipped = [], notes = [], totals = { skipped: 0, notes: 0 } } = result ?? {};
  return (
    <div className="arrival">
      <p>
        <b>{title}</b>: {outcomeOf(arrival)} {gameId && <Link href={to(`/games/${gameId}`)}>Review {gameTitle}</Link>}
      </p>
      {message && !isRunning && <p className={isStopped ? 'quiet' : 'blunder'}>{message}</p>}
      <Reasons title={`${figure(totals.skipped)} skipped`} shown={skipped} total={totals.skipped} />
      <Reasons title={count(totals.notes, 'note')} shown={notes} total={totals.notes} />
    </div>
  );
}

/** On a phone the list may be out of sight of the form that was used. */
export async function showNewestArrival(): Promise<void> {
  await refreshAll();
  requestAnimationFrame(() => document.querySelector('.arrival p')?.scrollIntoView({ block: 'nearest' }));
}

const hasFault = ({ result, message }: Arrival): boolean => !result || message !== null || result.totals.skipped > 0;

function Others({ arrivals }: { arrivals: readonly Arrival[] }) {
  if (arrivals.length === 0) return null;
  const withFaults = arrivals.filter(hasFault).length;
  return (
    <details>
      <summary>
        Other recent files and syncs
        {withFaults > 0 && ` (${figure(withFaults)} with something left out)`}
      </summary>
      <div className="stack">
        {arrivals.map((arrival) => (
          <Outcome key={arrival.id} arrival={arrival} />
        ))}
      </div>
    </details>
  );
}

/** What became of each upload and sync. Older ones fold away, or they would push the forms off the screen. */
export function Arrivals() {
  const arrivals = useRead(api.arrivals, {}).data?.arrivals;
  const [seen, setSeen] = useState(Number.POSITIVE_INFINITY);
  if (arrivals && !Number.isFinite(seen)) setSeen(arrivals[0]?.id ?? 0);
  if (!arrivals?.length) return null;
  // Several files dropped at once are several arrivals.
  const shown = arrivals.filter(
    (each, place) => each.isRunning || place === 0 || (each.id > seen && (place < MOST_SHOWN || hasFault(each))),
  );
  return (
    <section className="card stack" aria-label="Games added" aria-live="polite">
      {shown.map((arrival) => (
        <Outcome key={arrival.id} arrival={arrival} />
      ))}
      <Others arrivals={arrivals.filter((arrival) => !shown.includes(arrival))} />
    </section>
  );
}
