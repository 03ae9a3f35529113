import './progress.css';
import { HabitCard } from '../coaching/HabitCard.tsx';
import { NothingAnalysed } from '../coaching/NothingAnalysed.tsx';
import { api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { Filters } from '../widgets/Filters.tsx';
import { filtersInWords } from '../widgets/filter-words.ts';
import { ErrorNote, Loading, Page } from '../widgets/states.tsx';
import { GoalsSection } from './GoalsSection.tsx';
import { OverTime } from './OverTime.tsx';
import { Shifts } from './Shifts.tsx';

/** Goals take no filters, which would choose the evidence. The rest of the page does. */
export function ProgressPage() {
  const { whose, filters } = useParams();
  const answers = [useRead(api.goals, { query: whose }), useRead(api.coaching, { query: filters })] as const;
  const goals = answers[0].isPlaceholderData ? undefined : answers[0].data;
  const coaching = answers[1].isPlaceholderData ? undefined : answers[1].data;
  const error = answers[0].error ?? answers[1].error;
  const beaten = coaching?.habits.filter(({ isBeaten }) => isBeaten) ?? [];
  return (
    <Page title="Progress" lead={goals?.player}>
      <Filters />
      {filtersInWords({ ...filters, computers: undefined }).length > 0 && (
        <p className="quiet">The filters apply below the goals, which always count all games.</p>
      )}
      <ErrorNote error={error} />
      {goals && <GoalsSection {...goals} />}
      {!(goals && coaching) && !error && <Loading />}
      {goals && coaching?.games === 0 && <NothingAnalysed />}
      {goals && coaching && coaching.games > 0 && (
        <>
          <Shifts progress={coaching.progress} />
          {coaching.notes.length > 0 && <p className="quiet">{coaching.notes.join(' ')}</p>}
          <OverTime coaching={coaching} />
          {beaten.length > 0 && (
            <section className="stack">
              <h2>Habits that are beaten</h2>
              <div className="columns">
                {beaten.map((habit) => (
                  <HabitCard key={habit.id} habit={habit} under={filters} />
                ))}
              </div>
            </section>
          )}
        </>
      )}
    </Page>
  );
}
