import { lazy, Suspense } from 'react';
import type { PlayerCoaching } from '../../src/api/replies.ts';
import type { Person } from '../../src/patterns/person.ts';
import { Loading } from '../widgets/states.tsx';
import { Surroundings } from './Surroundings.tsx';

const ClockCharts = lazy(() => import('./ClockCharts.tsx'));

export function Clock({ coaching: { clock, surroundings }, person }: { coaching: PlayerCoaching; person: Person }) {
  const counts = surroundings.filter(({ isAboutClock }) => isAboutClock);
  if (!clock && counts.length === 0) return null;
  return (
    <section className="stack">
      <h2>The clock</h2>
      {clock && <p>{clock.summary}</p>}
      {counts.length > 0 && <Surroundings surroundings={counts} person={person} />}
      {clock && (
        <Suspense fallback={<Loading />}>
          <ClockCharts clock={clock} who={person.You} />
        </Suspense>
      )}
    </section>
  );
}
