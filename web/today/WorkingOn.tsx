import { Link } from 'wouter';
import type { Home } from '../../src/api/replies.ts';
import { LEAST_COST_GAMES } from '../../src/coaching/costs.ts';
import { VERDICT_WORDS } from '../../src/coaching/goals.ts';
import { stakeIn } from '../../src/coaching/profile/words.ts';
import { personOf } from '../../src/explain/person.ts';
import { scoreInWords } from '../../src/openings/words.ts';
import { capitalise, count, figure } from '../../src/wording.ts';
import { Verdict } from '../shared/coaching/Verdict.tsx';
import { RowLink } from '../shared/widgets/RowLink.tsx';
import { useParams } from '../shell/params.ts';
import { GOALS } from '../shell/places.ts';

type Focus = Home['focus'][number];

/** A player may have any number of goals, and Progress has them all. */
const MOST_SHOWN = 3;

function whyNothing({ counts, recent }: Home): string {
  const needed = LEAST_COST_GAMES - recent.games;
  if (needed <= 0) return 'Nothing has gone wrong often enough to be worth a goal.';
  const toPlay = LEAST_COST_GAMES - counts.games + counts.failed;
  const next = toPlay > 0 ? `Add ${count(toPlay, 'more game')}.` : `The analysis has ${needed} to go.`;
  return `It takes ${LEAST_COST_GAMES} analysed games to say what to work on. ${next}`;
}

const verdictOf = ({ goal }: Focus) => goal && <Verdict of={goal.verdict} words={VERDICT_WORDS} />;

export function WorkingOn({ home }: { home: Home }) {
  const { to } = useParams();
  const { focus, leak, beaten, recent, profile } = home;
  const shown = focus.slice(0, MOST_SHOWN);
  const hasGoals = focus.some(({ goal }) => goal);
  const among = `${personOf(home).your} ${recent.last === null ? '' : 'last '}${count(home.losses, 'loss')}`;
  const skillOf = ({ id }: Focus) => profile.skills.find((skill) => skill.id === id);
  const pageOf = (each: Focus) =>
    skillOf(each)
      ? to(`/insights/skills/${each.id}`)
      : each.losses > 0
        ? to(`/insights/losses/${each.id}`)
        : to(...GOALS);
  const why = (each: Focus) => {
    const skill = skillOf(each);
    return skill
      ? stakeIn(skill, profile.nextLevel)?.note
      : each.losses > 0 && `Decided ${figure(each.losses)} of ${among}`;
  };
  return (
    <section className="stack working-on">
      <div className="row spread section-head">
        <h2>{hasGoals ? 'Working on' : 'What to work on'}</h2>
        {shown.length > 0 && (
          <Link className="button plain" href={to(...GOALS)}>
            {hasGoals ? 'All goals' : 'Set goals'}
          </Link>
        )}
      </div>
      <div className="card rows">
        {shown.length === 0 && <p className="row-link">{whyNothing(home)}</p>}
        {shown.map((each, place) => (
          // A phone has room for the goals, and for only the first suggestion.
          <div key={each.id} className={each.goal || place === 0 ? undefined : 'wide-only'}>
            <RowLink href={pageOf(each)} title={each.title} note={why(each)}>
              {verdictOf(each)}
            </RowLink>
            {place === 0 && <p className="advice">{each.advice}</p>}
          </div>
        ))}
        {leak && (
          <RowLink
            href={to('/openings/leaks')}
            title={leak.title}
            note={
              leak.kind === 'habit'
                ? `The same wrong move in ${count(leak.games, 'game')}`
                : `Scoring ${scoreInWords(leak)} in ${count(leak.games, 'game')}`
            }
          />
        )}
        {beaten.slice(0, 1).map(({ id, list, title, gamesSince, color }) => (
          <div key={id} className={leak ? 'wide-only' : undefined}>
            <RowLink
              href={to('/list', { id: list })}
              title={title}
              note={`Not once in ${count(gamesSince, 'game')} as ${capitalise(color)}`}
            >
              <span className="chip good">Fixed</span>
            </RowLink>
          </div>
        ))}
      </div>
    </section>
  );
}
