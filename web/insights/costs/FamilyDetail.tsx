import type { Aim } from '../../../src/coaching/aims.ts';
import type { Cost } from '../../../src/coaching/costs.ts';
import type { Person } from '../../../src/explain/person.ts';
import type { ShownMoment } from '../../../src/history/moments.ts';
import { count } from '../../../src/wording.ts';
import { FactLine } from '../../shared/coaching/FactLine.tsx';
import { GoalButton } from '../../shared/coaching/GoalButton.tsx';
import { Count, ListLink, PracticeLink } from '../../shared/coaching/ListLink.tsx';
import { MomentThumbnail } from '../../shared/coaching/MomentThumbnail.tsx';
import { useParams } from '../../shell/params.ts';

interface Props {
  cost: Cost<ShownMoment>;
  goals: readonly Aim[] | undefined;
  person: Person;
}

function Facts({ cost: { summary, gatherings, opponents }, person }: Omit<Props, 'goals'>) {
  const { filters } = useParams();
  return (
    <>
      <p>
        {summary}{' '}
        <span className="quiet">
          It cost {person.your} opponents <Count of={opponents} noun="game" under={filters} />.
        </span>
      </p>
      {gatherings.map(({ summary, list }) => (
        <FactLine key={list} text={summary} list={list} under={filters} />
      ))}
    </>
  );
}

function Deeds({ cost: { cause, list, games }, goals, isMain }: Omit<Props, 'person'> & { isMain?: boolean }) {
  const { filters } = useParams();
  return (
    <div className="row">
      <ListLink className="button" list={list} under={filters}>
        See the {games.length === 1 ? 'game' : count(games.length, 'game')}
      </ListLink>
      <PracticeLink className={isMain ? 'button primary' : 'button'} list={list} under={filters}>
        Practise
      </PracticeLink>
      {cause !== 'unexplained' && <GoalButton id={cause} goals={goals} under={filters} />}
    </div>
  );
}

export function FamilyDetail({ cost, causes, goals, person }: Props & { causes: readonly Cost<ShownMoment>[] }) {
  return (
    <div className="family-detail">
      <div className="stack">
        <Facts cost={cost} person={person} />
        <p className="advice">{cost.advice}</p>
        {cost.drill && (
          <p>
            <b>Try this.</b> {cost.drill}
          </p>
        )}
        <Deeds cost={cost} goals={goals} isMain />
      </div>
      <div className="moments">
        {cost.examples.map((moment) => (
          <MomentThumbnail key={moment.gameId} moment={moment} />
        ))}
      </div>
      {causes.length > 0 && (
        <div className="causes">
          {causes.map((cause) => (
            <section key={cause.cause} className="stack cause-card">
              <div className="row spread">
                <h3>{cause.title}</h3>
                <span className="quiet">{count(cause.points, 'point')}</span>
              </div>
              <Facts cost={cause} person={person} />
              <p className="advice">{cause.advice}</p>
              <Deeds cost={cause} goals={goals} />
            </section>
          ))}
        </div>
      )}
    </div>
  );
}
