import type { Goals } from '../../../src/api/replies.ts';
import { LEAST_COST_GAMES } from '../../../src/coaching/costs.ts';
import { count } from '../../../src/wording.ts';
import { FactLine } from '../../shared/coaching/FactLine.tsx';
import { AddGoals, KeepAll } from '../../shared/coaching/GoalButton.tsx';
import { NO_FILTERS } from '../../shared/coaching/ListLink.tsx';
import { recentFilter } from '../../shared/coaching/recent.ts';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { GoalCard } from './GoalCard.tsx';

export function GoalsSection({ goals, proposed, choices, recent }: Goals) {
  const counted = `Causes are counted in the last ${count(recent.games, 'analysed game')}.`;
  const under = (kind: string) => (kind === 'cause' ? recentFilter({ recent }) : NO_FILTERS);
  return (
    <section className="stack goals">
      <div className="row spread">
        <div>
          <h2>Goals</h2>
          <p className="quiet">
            A goal is judged only on games played after the day it is set. {proposed.length > 0 && counted}
          </p>
        </div>
        <KeepAll proposals={proposed.length} />
      </div>
      {goals.length + proposed.length === 0 && (
        <p className="card">
          {recent.games < LEAST_COST_GAMES
            ? `It takes ${LEAST_COST_GAMES} analysed games to propose a goal.`
            : 'No one cause has cost enough points to be proposed.'}
        </p>
      )}
      <div className="goal-cards">
        {goals.map((goal) => (
          <GoalCard key={goal.id} goal={goal} />
        ))}
        {proposed.map(({ id, kind, title, summary, list, advice }) => (
          <article key={id} className="card stack proposal">
            <div className="row">
              <h3>{title}</h3>
              <span className="chip">Proposed</span>
            </div>
            <FactLine text={summary} list={list} under={under(kind)} />
            <p className="advice">{advice}</p>
            <div className="row">
              <AddGoals ids={[id]} under={NO_FILTERS}>
                Keep as a goal
              </AddGoals>
            </div>
          </article>
        ))}
      </div>
      {choices.length > 0 && (
        <Fold name="choices" className="card choices" summary="Choose something else to work on">
          <p className="quiet">{counted}</p>
          <ul>
            {choices.map(({ id, kind, title, summary, list }) => (
              <li key={id} className="row spread">
                <div>
                  <h3>{title}</h3>
                  <FactLine className="quiet" text={summary} list={list} under={under(kind)} />
                </div>
                <AddGoals ids={[id]} under={NO_FILTERS}>
                  Make it a goal
                </AddGoals>
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </section>
  );
}
