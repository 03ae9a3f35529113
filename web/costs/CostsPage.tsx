import './costs.css';
import { personOf } from '../../src/patterns/person.ts';
import { NothingAnalysed } from '../coaching/NothingAnalysed.tsx';
import { api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { useIsReader } from '../train/use-is-reader.ts';
import { Filters } from '../widgets/Filters.tsx';
import { ErrorNote, Loading, Page } from '../widgets/states.tsx';
import { Clock } from './Clock.tsx';
import { Families } from './Families.tsx';
import { Method } from './Method.tsx';
import { Surroundings } from './Surroundings.tsx';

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
              <Surroundings surroundings={others} person={person} />
            </section>
          )}
          <Clock coaching={coaching} person={person} />
          <Method />
        </>
      )}
    </Page>
  );
}
