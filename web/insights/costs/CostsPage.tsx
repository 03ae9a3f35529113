import { lazy, Suspense } from 'react';
import type { PlayerCoaching } from '../../../src/api/replies.ts';
import { type Person, personOf } from '../../../src/explain/person.ts';
import { NothingAnalysed } from '../../shared/coaching/NothingAnalysed.tsx';
import { useIsReader } from '../../shared/coaching/use-is-reader.ts';
import { Filters } from '../../shared/widgets/Filters.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { ErrorNote, Loading, Page } from '../../shared/widgets/states.tsx';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { BesideOpponents } from './BesideOpponents.tsx';
import { Families } from './Families.tsx';

const Method = () => (
  <Fold name="method" className="method" summary="How this is worked out">
    <ul>
      <li>
        All the points that a game dropped go to its deciding moment, and so to one cause. That is why the causes add
        up.
      </li>
      <li>
        The deciding moment is the largest fall in the player's chances that was never made good. The ending is a
        candidate too: a flag or a resignation in a position that was not lost, or a draw agreed when winning.
      </li>
      <li>Where no moment decided a game, or its lines show no cause, none is made up.</li>
      <li>
        These are counts, and the opponents' stand beside them only for scale. That a cause gathers in an opening, with
        a colour or past a move is a claim, so it is said only when chance would seldom give it.
      </li>
    </ul>
  </Fold>
);

const ClockCharts = lazy(() => import('./ClockCharts.tsx'));

function Clock({ coaching: { clock, surroundings }, person }: { coaching: PlayerCoaching; person: Person }) {
  const counts = surroundings.filter(({ isAboutClock }) => isAboutClock);
  if (!clock && counts.length === 0) return null;
  return (
    <section className="stack">
      <h2>The clock</h2>
      {clock && <p>{clock.summary}</p>}
      {counts.length > 0 && <BesideOpponents surroundings={counts} person={person} />}
      {clock && (
        <Suspense fallback={<Loading />}>
          <ClockCharts clock={clock} who={person.You} />
        </Suspense>
      )}
    </section>
  );
}

export function CostsPage() {
  const { filters, player } = useParams();
  const { data, error, isPlaceholderData } = useRead(api.coaching, { query: filters });
  // An old count under new filters would open a list of other games.
  const coaching = isPlaceholderData ? undefined : data;
  const isUsual = useIsReader();
  const person = personOf(coaching ?? { player: player ?? '', isReader: isUsual });
  // Under a filter by result, wins thrown away and the like would be all or nothing.
  const others = coaching?.surroundings.filter(({ isAboutClock }) => !isAboutClock && !filters.result) ?? [];
  return (
    <Page title={`What costs ${person.you} games`}>
      <Filters />
      <ErrorNote error={error} />
      {!coaching && !error && <Loading />}
      {coaching?.games === 0 && <NothingAnalysed />}
      {coaching && coaching.games > 0 && (
        <>
          {coaching.notes.length > 0 && <p className="quiet">{coaching.notes.join(' ')}</p>}
          <Families costs={coaching.costs} person={person} />
          {others.length > 0 && (
            <section className="stack">
              <h2>Around those moments</h2>
              <BesideOpponents surroundings={others} person={person} />
            </section>
          )}
          <Clock coaching={coaching} person={person} />
          <Method />
        </>
      )}
    </Page>
  );
}
