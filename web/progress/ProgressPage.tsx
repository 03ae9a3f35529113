import './progress.css';
import { HabitCard } from '../coaching/HabitCard.tsx';
import { NO_FILTERS } from '../coaching/ListLink.tsx';
import { api, useRead } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { ErrorNote, Loading, Page } from '../widgets/states.tsx';
import { GoalsSection } from './GoalsSection.tsx';
import { OverTime } from './OverTime.tsx';
import { Shifts } from './Shifts.tsx';

/** It has no filters: they would choose the evidence. */
export function ProgressPage() {
  const { player } = useParams();
  const answers = [useRead(api.goals, { query: { player } }), useRead(api.coaching, { query: { player } })] as const;
  const goals = answers[0].isPlaceholderData ? undefined : answers[0].data;
  const coaching = answers[1].isPlaceholderData ? undefined : answers[1].data;
  const error = answers[0].error ?? answers[1].error;
  const beaten = coaching?.habits.filter(({ isBeaten }) => isBeaten) ?? [];
  return (
    <Page title="Progress" lead={goals?.player}>
      <ErrorNote error={error} />
      {goals && <GoalsSection {...goals} />}
      {!(goals && coaching) && !error && <Loading />}
      {goals && coaching && (
        <>
          <Shifts progress={coaching.progress} />
          <OverTime coaching={coaching} />
          {beaten.length > 0 && (
            <section className="stack">
              <h2>Habits that are beaten</h2>
              <div className="columns">
                {beaten.map((habit) => (
                  <HabitCard key={habit.id} habit={habit} under={NO_FILTERS} />
                ))}
              </div>
            </section>
          )}
        </>
      )}
    </Page>
  );
}
