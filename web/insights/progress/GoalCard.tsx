import { type Goal, perGame, type Stretch, VERDICT_WORDS } from '../../../src/coaching/goals.ts';
import { rateOf as errorRate } from '../../../src/coaching/profile/words.ts';
import { capitalise, count, dateInWords, wholePercent } from '../../../src/wording.ts';
import { Count, NO_FILTERS, PracticeLink } from '../../shared/coaching/ListLink.tsx';
import { Verdict } from '../../shared/coaching/Verdict.tsx';
import { Confirm } from '../../shared/widgets/Confirm.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, useAction } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';

/** The two stretches differ in length, so it is their rates that are set side by side. */
function rateOf({ count: cases, games, moves }: Stretch): string {
  if (games === 0) return '–';
  if (cases === 0) return 'Never';
  if (cases === 1 && moves !== null) return 'Once';
  return moves === null ? wholePercent(cases / games) : capitalise(perGame(cases, games));
}

function Figure({ name, stretch, goal: { kind, unit } }: { name: string; stretch: Stretch; goal: Goal }) {
  const { games, moves, waiting } = stretch;
  // A skill is counted as on its own page.
  if (kind === 'skill' && moves)
    return (
      <div>
        <dt>{name}</dt>
        <dd>
          <b>{errorRate({ count: stretch.count, of: moves })} wrong</b>
          <Count of={stretch} under={NO_FILTERS} /> of {count(moves, 'move')}
        </dd>
      </div>
    );
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <b>{rateOf(stretch)}</b>
        {games === 0 ? (
          waiting > 0 ? (
            `${count(waiting, 'game')} waiting`
          ) : (
            'no games to judge by yet'
          )
        ) : (
          <>
            <Count of={stretch} noun={moves === null ? undefined : 'time'} under={NO_FILTERS} />{' '}
            {moves === null ? 'of' : 'in'} {count(games, unit === 'endgame move' ? 'endgame' : 'game')}
          </>
        )}
      </dd>
    </div>
  );
}

export function GoalCard({ goal }: { goal: Goal }) {
  const { id, title, advice, comment, verdict, setOn, before, since } = goal;
  const { player } = useParams();
  const removal = useAction(api.goals.remove);
  const latest = [since, before].find((stretch) => stretch.count > 0);
  return (
    <article className="card stack goal">
      <div className="row">
        <h3>{title}</h3>
        <Verdict of={verdict} words={VERDICT_WORDS} />
      </div>
      <dl>
        <Figure name="Before" stretch={before} goal={goal} />
        <Figure name="Since" stretch={since} goal={goal} />
      </dl>
      <p>
        Set on {dateInWords(setOn)}. {comment}
      </p>
      <p className="advice">{advice}</p>
      <ErrorNote error={removal.error} />
      <div className="row">
        {latest && (
          <PracticeLink list={latest.list} under={NO_FILTERS}>
            Practise
          </PracticeLink>
        )}
        <Confirm
          question={`Remove the goal "${title}"?`}
          detail={`It was set on ${dateInWords(setOn)}, and that day is lost. If it is set again, only later games will judge it.`}
          verb="Remove"
          onConfirm={() => removal.mutate({ query: { player }, json: { ids: [id] } })}
        >
          Remove
        </Confirm>
      </div>
    </article>
  );
}
