import type { Habit } from '../../src/patterns/habits/shown.ts';
import type { PatternReport } from '../../src/patterns/report.ts';
import { GoalButton } from '../coaching/GoalButton.tsx';
import { HabitCard } from '../coaching/HabitCard.tsx';
import { useParams } from '../shell/params.ts';
import { Repeats } from './Repeats.tsx';

const AT_FIRST = { current: 4, stopped: 2 };

function Group({
  name,
  habits,
  goals,
}: Pick<PatternReport, 'goals'> & { name: keyof typeof AT_FIRST; habits: Habit[] }) {
  const { params, filters, change } = useParams();
  const shown = params[name] ? habits : habits.slice(0, AT_FIRST[name]);
  return (
    <>
      <div className="columns">
        {shown.map((habit) => (
          <HabitCard key={habit.id} habit={habit} under={filters}>
            <GoalButton id={habit.id} goals={goals} under={filters} />
          </HabitCard>
        ))}
      </div>
      {shown.length < habits.length && (
        <div className="row">
          <button type="button" onClick={() => change({ [name]: 'all' })}>
            Show {habits.length - shown.length} more
          </button>
        </div>
      )}
    </>
  );
}

export function Habits({ report: { habits, repeats, goals } }: { report: PatternReport }) {
  const current = habits.filter(({ state }) => state === 'current');
  const stopped = habits.filter(({ state }) => state !== 'current');
  return (
    <>
      {current.length > 0 && (
        <section className="stack habits">
          <h2>The same wrong move again</h2>
          <Group name="current" habits={current} goals={goals} />
        </section>
      )}
      {stopped.length > 0 && (
        <section className="stack habits">
          <h2>Wrong moves that have stopped</h2>
          <Group name="stopped" habits={stopped} goals={goals} />
        </section>
      )}
      {repeats.length > 0 && <Repeats repeats={repeats} />}
    </>
  );
}
