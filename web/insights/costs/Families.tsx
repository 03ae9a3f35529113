import type { PlayerCoaching } from '../../../src/api/replies.ts';
import { rankInWords } from '../../../src/coaching/costs.ts';
import type { Person } from '../../../src/explain/person.ts';
import { byCount, figure, wholePercent } from '../../../src/wording.ts';
import { Bar } from '../../shared/coaching/Bar.tsx';
import { Count } from '../../shared/coaching/ListLink.tsx';
import { Icon } from '../../shared/widgets/Icon.tsx';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { FamilyDetail } from './FamilyDetail.tsx';

export function Families({ costs, person }: Pick<PlayerCoaching, 'costs'> & { person: Person }) {
  const { params, filters, whose, change } = useParams();
  const { summary, families, causes, dropped, results } = costs;
  const open = params.open?.split(',') ?? [];
  const goals = useRead(api.goals, { query: whose }, open.length > 0).data?.goals;
  const toggle = (cause: string) =>
    change({ open: (open.includes(cause) ? open.filter((other) => other !== cause) : [...open, cause]).join(',') });
  const most = Math.max(...families.map(({ points }) => points));
  const hasLevel = new Set(families.map(({ rank }) => rank)).size < families.length;
  return (
    <section className="stack">
      <p className="cost-summary">{summary}</p>
      {families.length > 0 && (
        <div className="card families">
          <p className="family-row quiet" aria-hidden="true">
            <span className="name">What decided the game</span>
            <span className="points">Points</span>
          </p>
          {families.map((family) => {
            const { cause, title, points, share } = family;
            const isOpen = open.includes(cause);
            return (
              <article key={cause} className="family">
                <h2>
                  <button type="button" className="family-row" aria-expanded={isOpen} onClick={() => toggle(cause)}>
                    <span className="rank">{rankInWords(family, families)}</span>
                    <span className="name">{title}</span>
                    <Bar share={points / most} isFaint={family.family === null} />
                    <b className="points">{figure(points)}</b>
                    <span className="unseen">{byCount(points, 'point', 'points')},</span>
                    <span className="share">{wholePercent(share)}</span>
                    <Icon name="forward" />
                  </button>
                </h2>
                {isOpen && (
                  <FamilyDetail
                    cost={family}
                    causes={causes.filter((each) => each.family === cause)}
                    goals={goals}
                    person={person}
                  />
                )}
              </article>
            );
          })}
          <p className="family-row total">
            <span className="name">
              <b>Points dropped</b>, in <Count of={results.loss} noun="loss" under={filters} /> and{' '}
              <Count of={results.draw} noun="draw" under={filters} />
            </span>
            <b className="points">{figure(dropped)}</b>
          </p>
        </div>
      )}
      {families.length > 0 && (
        <p className="quiet">
          A loss drops a point, and a draw half. {hasLevel && 'Places marked = are too close to put in order.'}
        </p>
      )}
    </section>
  );
}
