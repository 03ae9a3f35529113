import { lazy, Suspense } from 'react';
import type { PlayerCoaching } from '../../../src/api/replies.ts';
import { at } from '../../../src/at.ts';
import type { Period, Trend } from '../../../src/coaching/periods.ts';
import { personOf } from '../../../src/explain/person.ts';
import { count } from '../../../src/wording.ts';
import { HabitCard } from '../../shared/coaching/HabitCard.tsx';
import { ListLink } from '../../shared/coaching/ListLink.tsx';
import { NothingAnalysed } from '../../shared/coaching/NothingAnalysed.tsx';
import { Filters } from '../../shared/widgets/Filters.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { filtersInWords } from '../../shared/widgets/filter-words.ts';
import { ErrorNote, Loading, Page } from '../../shared/widgets/states.tsx';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { GoalsSection } from './GoalsSection.tsx';
import { periodName } from './period-words.ts';
import { Shifts } from './Shifts.tsx';

const UNITS = {
  move: { noun: 'error', meaning: 'Mistakes and blunders' },
  'endgame move': { noun: 'error', meaning: 'Mistakes and blunders. More endgames bring more of them.' },
  game: { noun: 'game', meaning: 'Games' },
};

/** What fits in a row on a phone. Past that, every other figure is left to the bar's label. */
const MOST_DIGITS = 34;

/** Plain links rather than a drawn chart, so that each count can be opened, by keyboard too. */
function TrendBars({ trend: { title, unit, cases, points }, periods }: { trend: Trend; periods: Period[] }) {
  const { filters } = useParams();
  const most = Math.max(1, ...cases.map((each) => each.count));
  const isCrowded = cases.length * String(most).length > MOST_DIGITS;
  const names = periods.map(periodName);
  const { noun, meaning } = UNITS[unit];
  return (
    <figure className="trend">
      <figcaption>
        <h3>{title}</h3>
        <p className="quiet">{meaning}</p>
      </figcaption>
      <div className={isCrowded ? 'trend-bars crowded' : 'trend-bars'}>
        {cases.map(({ count: cases, list }, index) =>
          cases === 0 ? (
            <span key={list}>0</span>
          ) : (
            <ListLink
              key={list}
              list={list}
              under={filters}
              label={`${count(cases, noun)}, and ${count(at(points, index), 'point')} dropped: ${at(names, index)}`}
            >
              {cases}
              <i style={{ height: `${(4 * cases) / most}rem` }} />
            </ListLink>
          ),
        )}
      </div>
      <p className="row spread quiet">
        <span>{names[0]}</span>
        <span>{names.at(-1)}</span>
      </p>
    </figure>
  );
}

const PeriodCharts = lazy(() => import('./PeriodCharts.tsx'));

function OverTime({ coaching }: { coaching: PlayerCoaching }) {
  const { progress, costs } = coaching;
  const { periods, periodGames, families, causes } = progress;
  if (periods.length < 2) return null;
  const causesOf = (family: string) =>
    causes.filter(({ cause }) => costs.causes.some((cost) => cost.cause === cause && cost.family === family));
  return (
    <>
      <section className="stack">
        <div>
          <h2>Over time</h2>
          <p className="quiet">Each step is {count(periodGames, 'game')}. Small ups and downs are mostly luck.</p>
        </div>
        <Suspense fallback={<Loading />}>
          <PeriodCharts progress={progress} who={personOf(coaching).You} />
        </Suspense>
      </section>
      {families.length > 0 && (
        <section className="stack">
          <div>
            <h2>Each cause over time</h2>
            <p className="quiet">Lower is better. A bar opens what it counts.</p>
          </div>
          <div className="trends">
            {families.map((family) => (
              <div key={family.cause} className="card stack">
                <TrendBars trend={family} periods={periods} />
                <Fold name={family.cause} summary={count(causesOf(family.cause).length, 'cause')}>
                  <div className="stack">
                    {causesOf(family.cause).map((cause) => (
                      <TrendBars key={cause.cause} trend={cause} periods={periods} />
                    ))}
                  </div>
                </Fold>
              </div>
            ))}
          </div>
        </section>
      )}
    </>
  );
}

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
