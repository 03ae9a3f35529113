import { Link } from 'wouter';
import type { Home } from '../../src/api/replies.ts';
import { LEAST_COST_GAMES } from '../../src/patterns/costs/costs.ts';
import { count } from '../../src/wording.ts';
import { KeepAll } from '../coaching/GoalButton.tsx';
import { useParams } from '../shell/params.ts';
import { FocusCard } from './FocusCard.tsx';
import { recentFilter, recentInWords } from './recent.ts';

function whyNothing({ counts, recent }: Home): string {
  const needed = LEAST_COST_GAMES - recent.games;
  if (needed <= 0) return 'No one cause has cost enough points to be worth a goal.';
  const toPlay = LEAST_COST_GAMES - counts.games + counts.failed;
  const next = toPlay > 0 ? `Add ${count(toPlay, 'more game')}.` : `The analysis has ${needed} to go.`;
  return `It takes ${LEAST_COST_GAMES} analysed games to say what to work on. ${next}`;
}

export function ToWorkOn({ home }: { home: Home }) {
  const { to } = useParams();
  const { focus } = home;
  return (
    <section className="stack to-work-on">
      <div className="row spread section-head">
        <div>
          <h2>{focus.length === 3 ? 'Three things to work on' : 'What to work on'}</h2>
          {focus.some(({ kind }) => kind === 'cause') && (
            <p className="quiet">Causes are counted in {recentInWords(home)}</p>
          )}
        </div>
        {focus.length > 0 && (
          <div className="row">
            <KeepAll proposals={focus.filter(({ goal }) => !goal).length} />
            <Link className="button" href={to('/progress')}>
              Change
            </Link>
          </div>
        )}
      </div>
      {focus.length === 0 && <p className="card">{whyNothing(home)}</p>}
      {focus.map((each) => (
        <FocusCard key={each.id} focus={each} recent={recentFilter(home)} />
      ))}
    </section>
  );
}
