import type { Goals } from '../../../src/api/replies.ts';
import { LEAST_COST_GAMES } from '../../../src/coaching/costs.ts';
import { isSkill } from '../../../src/coaching/profile/skills.ts';
import { count } from '../../../src/wording.ts';
import { FactLine } from '../../shared/coaching/FactLine.tsx';
import { AddGoals, KeepAll } from '../../shared/coaching/GoalButton.tsx';
import { NO_FILTERS } from '../../shared/coaching/ListLink.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { GoalCard } from './GoalCard.tsx';

function Choices({ aims, recent }: { aims: Goals['proposed'] } & Pick<Goals, 'recent'>) {
  return (
    <ul>
      {aims.map(({ id, kind, title, summary, list }) => (
        <li key={id} className="row spread">
          <div>
            <h3>{title}</h3>
            <FactLine
              className="quiet"
              text={summary}
              list={list}
              under={kind === 'cause' && !isSkill(id) ? { last: recent.last ?? undefined } : NO_FILTERS}
            />
          </div>
          <AddGoals ids={[id]} under={NO_FILTERS}>
            Set as a goal
          </AddGoals>
        </li>
      ))}
    </ul>
  );
}

export function GoalsSection({ goals, proposed, choices, recent, isFiltered }: Goals & { isFiltered: boolean }) {
  return (
    <section className="stack goals">
      <div>
        <h2>Goals</h2>
        <p className="quiet">
          Set a goal, and Pawnprint watches whether the games that follow get better at it.
          {isFiltered && ' Goals count all games, whatever the filters.'}
        </p>
      </div>
      {goals.length + proposed.length === 0 && (
        <p className="card">
          {recent.games < LEAST_COST_GAMES
            ? `It takes ${LEAST_COST_GAMES} analysed games to suggest a goal. Look again when there are more.`
            : 'Nothing has gone wrong often enough to be suggested.'}
        </p>
      )}
      <div className="goal-cards">
        {goals.map((goal) => (
          <GoalCard key={goal.id} goal={goal} />
        ))}
      </div>
      {proposed.length > 0 && (
        <div className="card choices proposals">
          <div className="row spread">
            <p className="quiet grow">Suggested by the profile</p>
            <KeepAll proposals={proposed.length} />
          </div>
          <Choices aims={proposed} recent={recent} />
        </div>
      )}
      {choices.length > 0 && (
        <Fold name="choices" className="card choices" summary="Choose something else to work on">
          <p className="quiet">The causes of losses are counted in the last {count(recent.games, 'analysed game')}.</p>
          <Choices aims={choices} recent={recent} />
        </Fold>
      )}
    </section>
  );
}
