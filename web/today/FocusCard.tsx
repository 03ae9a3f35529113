import { VERDICT_WORDS } from '../../src/coaching/goals.ts';
import type { Focus } from '../../src/coaching/priorities.ts';
import { FactLine } from '../shared/coaching/FactLine.tsx';
import { AddGoals } from '../shared/coaching/GoalButton.tsx';
import { ListLink, NO_FILTERS, PracticeLink } from '../shared/coaching/ListLink.tsx';
import { MomentThumbnail } from '../shared/coaching/MomentThumbnail.tsx';
import { Verdict } from '../shared/coaching/Verdict.tsx';
import { Fold } from '../shared/widgets/Fold.tsx';
import type { Params } from '../shell/params.ts';

/** `recent` is the filter that a cause is counted under. */
export function FocusCard({ focus, recent }: { focus: Focus; recent: Params }) {
  const { id, kind, title, advice, goal, facts, drill, example } = focus;
  const [first, ...others] = facts;
  const under = kind === 'cause' ? recent : NO_FILTERS;
  // A finding has no facts of its own, and a cause may have decided no recent game.
  const judged = [goal?.since, goal?.before].find((stretch) => stretch?.count);
  const games = first?.list ? { list: first.list, under } : judged && { list: judged.list, under: NO_FILTERS };
  return (
    <article className="card beside-board">
      {example && <MomentThumbnail moment={example} isBrief />}
      <div className="row heading">
        <h3>{title}</h3>
        <span className="chip">{goal ? 'Goal' : 'Proposed'}</span>
        {goal && <Verdict of={goal.verdict} words={VERDICT_WORDS} />}
      </div>
      <div className="stack told">
        <p>{first?.text ?? goal?.summary}</p>
        <p className="advice">{advice}</p>
        {(others.length > 0 || drill || (goal && first)) && (
          <Fold name={id.replaceAll(',', '')} summary="More">
            <div className="stack">
              {goal && first && <p>{goal.summary}</p>}
              {others.map((fact) => (
                <FactLine key={fact.text} {...fact} under={under} />
              ))}
              {drill && <p className="advice">{drill}</p>}
            </div>
          </Fold>
        )}
      </div>
      <div className="row deeds">
        {games && (
          <>
            <ListLink className="button" {...games}>
              See the games
            </ListLink>
            <PracticeLink {...games}>Practise</PracticeLink>
          </>
        )}
        {!goal && (
          <AddGoals ids={[id]} under={NO_FILTERS}>
            Keep as a goal
          </AddGoals>
        )}
      </div>
    </article>
  );
}
