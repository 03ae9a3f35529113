import { lazy, Suspense } from 'react';
import type { PlayerCoaching } from '../../src/api/replies.ts';
import { personOf } from '../../src/patterns/person.ts';
import { count } from '../../src/wording.ts';
import { Fold } from '../widgets/Fold.tsx';
import { Loading } from '../widgets/states.tsx';
import { TrendBars } from './TrendBars.tsx';

const PeriodCharts = lazy(() => import('./PeriodCharts.tsx'));

export function OverTime({ coaching }: { coaching: PlayerCoaching }) {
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
