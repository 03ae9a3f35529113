import type { Home } from '../../src/api/replies.ts';
import { count } from '../../src/wording.ts';
import { FactLine } from '../coaching/FactLine.tsx';
import { NO_FILTERS } from '../coaching/ListLink.tsx';
import { recentFilter, recentInWords } from './recent.ts';

export function GoodNews({ home }: { home: Home }) {
  const { beaten, goingWell } = home;
  if (beaten.length === 0 && !goingWell) return null;
  return (
    <section className="stack good-news">
      <h2>Good news</h2>
      <div className="card stack">
        {beaten.map(({ id, summary, list, times }) => (
          <FactLine
            key={id}
            text={summary}
            list={list}
            under={NO_FILTERS}
            name={`See the ${count(times, 'old game')}`}
          />
        ))}
        {goingWell && (
          <div>
            <FactLine {...goingWell} under={recentFilter(home)} />
            <p className="quiet">Counted in {recentInWords(home)}</p>
          </div>
        )}
      </div>
    </section>
  );
}
