import { lazy, Suspense } from 'react';
import { isMarkedlyMore } from '../../../src/coaching/beside-opponents.ts';
import type { Person } from '../../../src/explain/person.ts';
import { BesideOpponents } from '../../shared/coaching/BesideOpponents.tsx';
import { FactLine } from '../../shared/coaching/FactLine.tsx';
import { useCoaching } from '../../shared/coaching/WithCoaching.tsx';
import { useParams } from '../../shell/params.ts';

const ClockCharts = lazy(() => import('./ClockCharts.tsx'));

const CLOCK_COUNTS = ['timeTroubleErrors', 'hastyMoves', 'longThinks', 'lostWithTime'];

export function ClockReading({ person }: { person: Person }) {
  const { filters } = useParams();
  const { data, isPlaceholderData } = useCoaching();
  if (!data || isPlaceholderData) return null;
  const { clock, surroundings } = data;
  const counts = CLOCK_COUNTS.flatMap((id) => surroundings.filter((each) => each.id === id));
  const left = surroundings.find(
    ({ id, own, opponents }) => id === 'gamesLeft' && own.count.count + opponents.count.count > 0,
  );
  const markedly = counts.filter(isMarkedlyMore);
  return (
    <section className="card stack">
      <h2>How the time is spent</h2>
      {markedly.map(({ id, summary, own }) => (
        <FactLine key={id} className="advice" text={summary} list={own.count.list} under={filters} />
      ))}
      <p>{clock?.summary ?? 'Too few of these games have clock times to show that.'}</p>
      <Suspense>{clock && <ClockCharts clock={clock} who={person.You} />}</Suspense>
      <BesideOpponents counts={counts.filter((each) => !markedly.includes(each))} person={person} />
      {left && (
        <FactLine
          className="quiet"
          text={`${left.summary} Such games are not put down to the clock.`}
          list={left.own.count.count > 0 ? left.own.count.list : null}
          under={filters}
        />
      )}
    </section>
  );
}
