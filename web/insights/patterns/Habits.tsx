import { Link } from 'wouter';
import type { PatternReport } from '../../../src/coaching/pattern-report.ts';
import { type Habit, type Repeat, stateInWords } from '../../../src/openings/habits/shown.ts';
import { repeatCaveat } from '../../../src/patterns/findings/words.ts';
import { Thumbnail } from '../../shared/board/Thumbnail.tsx';
import { GoalButton } from '../../shared/coaching/GoalButton.tsx';
import { HabitCard } from '../../shared/coaching/HabitCard.tsx';
import { LabelTag } from '../../shared/widgets/LabelTag.tsx';
import { refsOf, useParams } from '../../shell/params.ts';

/** The lines that the habits are made of. */
function Repeats({ repeats }: { repeats: readonly Repeat[] }) {
  const { params, filters, change, to } = useParams();
  const isOpen = Boolean(params.repeats);
  const current = repeats.filter(({ state }) => state === 'current');
  return (
    <details
      className="repeats"
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => open !== isOpen && change({ repeats: open ? 'all' : undefined })}
    >
      <summary>Each repeated position by itself</summary>
      {isOpen && (
        <div className="card stack">
          <div className="thumbnails">
            {repeats.map((repeat) => (
              <Thumbnail
                key={repeat.fen + repeat.uci}
                move={repeat}
                href={to('/list', { id: repeat.list, ...filters })}
              >
                {repeat.times} times · <LabelTag label={repeat.label} />
                <br />
                {stateInWords(repeat)}
                <br />
                {repeatCaveat(repeat) || repeat.opening}
              </Thumbnail>
            ))}
          </div>
          {current.length > 0 && (
            <div className="row">
              <Link className="button" href={to('/train', { refs: refsOf(current) })}>
                Practise those still played
              </Link>
            </div>
          )}
        </div>
      )}
    </details>
  );
}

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
