import { Link } from 'wouter';
import type { Home } from '../../src/api/replies.ts';
import { LEAST_COST_GAMES } from '../../src/coaching/costs.ts';
import { personOf } from '../../src/explain/person.ts';
import { wholePercent } from '../../src/wording.ts';
import { FactLine } from '../shared/coaching/FactLine.tsx';
import { recentFilter, recentInWords } from '../shared/coaching/recent.ts';
import { useParams } from '../shell/params.ts';

/** One hue that fades down the order, since red and green already mean something. */
const shadeOf = (cause: string, index: number): string =>
  cause === 'unexplained'
    ? 'var(--line)'
    : `color-mix(in srgb, var(--accent) ${Math.round(12 + 88 * 0.68 ** index)}%, var(--card))`;

export function CostBar({ home }: { home: Home }) {
  const { to } = useParams();
  const { summary, families } = home.costs;
  if (families.length === 0 || home.recent.games < LEAST_COST_GAMES) return null;
  const parts = families.map((family, index) => ({ ...family, background: shadeOf(family.cause, index) }));
  return (
    <section className="stack">
      <div className="row spread section-head">
        <div>
          <h2>What costs {personOf(home).you} games</h2>
          <p className="quiet">Counted in {recentInWords(home)}</p>
        </div>
        <Link href={to('/costs', recentFilter(home))}>In full</Link>
      </div>
      <div className="card stack">
        <p>{summary}</p>
        <div className="cost-bar">
          {parts.map(({ cause, points, background }) => (
            <i key={cause} style={{ flexGrow: points / home.costs.dropped, background }} />
          ))}
        </div>
        <ul className="cost-key">
          {parts.map(({ cause, title, share, background }) => (
            <li key={cause}>
              <i style={{ background }} />
              <Link href={to('/costs', { ...recentFilter(home), open: cause })}>{title}</Link> {wholePercent(share)}
            </li>
          ))}
        </ul>
        {home.winsThrown && <FactLine {...home.winsThrown} under={recentFilter(home)} />}
      </div>
    </section>
  );
}
