import { Link, useRoute } from 'wouter';
import type { PlayerProfile } from '../../../src/api/replies.ts';
import { weakAndStrong } from '../../../src/coaching/profile/estimate.ts';
import { WON_ON_CLOCK } from '../../../src/coaching/profile/lists.ts';
import { isSkill, SKILLS } from '../../../src/coaching/profile/skills.ts';
import { rateOf, stakeIn } from '../../../src/coaching/profile/words.ts';
import { does, type Person, personOf } from '../../../src/explain/person.ts';
import { groupedBy } from '../../../src/grouped.ts';
import { count, uncapitalise } from '../../../src/wording.ts';
import { FactLine } from '../../shared/coaching/FactLine.tsx';
import { GoalButton, useGoals } from '../../shared/coaching/GoalButton.tsx';
import { ListLink, listPath, PracticeLink } from '../../shared/coaching/ListLink.tsx';
import { ArrowsKey, MomentThumbnail } from '../../shared/coaching/MomentThumbnail.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { RowLink } from '../../shared/widgets/RowLink.tsx';
import { Empty } from '../../shared/widgets/states.tsx';
import { useParams } from '../../shell/params.ts';
import { ClockReading } from './ClockReading.tsx';
import { WithProfile } from './WithProfile.tsx';

type Skill = PlayerProfile['skills'][number];

function Parts({ parts, person }: { parts: Skill['parts']; person: Person }) {
  const { filters } = useParams();
  if (parts.length === 0) return null;
  return (
    <Fold name="parts" className="card" summary="Errors by kind of position, colour and more">
      <p className="quiet">
        The share of moves that went wrong. Some positions are harder than others, which the rating points allow for and
        these counts do not.
      </p>
      <div className="pairs-of-bars">
        {[...groupedBy(parts, ({ cut }) => cut)].map(([cut, its]) => (
          <table key={cut} className="parts">
            <thead>
              <tr>
                <th>{cut}</th>
                <th>{person.isReader ? 'You' : 'Player'}</th>
                <th>Opponents</th>
              </tr>
            </thead>
            <tbody>
              {its.map(({ id, title, own, opponents, list }) => {
                const path = listPath({ count: own.count, list }, filters);
                return (
                  <tr key={id}>
                    <th scope="row">
                      {title} <small>{count(own.of, 'move')}</small>
                    </th>
                    <td>
                      {path ? (
                        <Link className="count" href={path}>
                          {rateOf(own)}
                        </Link>
                      ) : (
                        rateOf(own)
                      )}
                    </td>
                    <td>{opponents.of > 0 ? rateOf(opponents) : '–'}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        ))}
      </div>
    </Fold>
  );
}

function SkillParts({ skill, profile }: { skill: Skill; profile: PlayerProfile }) {
  const { filters, toPage } = useParams();
  const goals = useGoals().data?.goals;
  const { id, summary, advice, own, opponents, list, examples, parts, standsOut, rating } = skill;
  const [person, isClock] = [personOf(profile), id === 'clock'];
  const stake = stakeIn(skill, profile.nextLevel)?.sentence;
  const praise = weakAndStrong([skill]).strong.length > 0 && `${person.You} ${does(person, SKILLS[id].strong)}`;
  const lead = praise || (!standsOut && !isClock && stake) || summary;
  return (
    <>
      <section className="card stack cause">
        <h2>{lead}</h2>
        {lead !== summary && <p>{summary}</p>}
        {!standsOut && own.count + opponents.count > 0 && (
          <p>These games show no clear difference from the opponents.</p>
        )}
        {parts
          .filter((part) => part.standsOut)
          .map((part) => (
            <FactLine key={part.id} text={part.summary} list={part.list} under={filters} name="See the errors" />
          ))}
        {isClock && (
          <div className="row">
            {own.count > 0 && (
              <ListLink className="button" list={list} under={filters}>
                Where it hurt
              </ListLink>
            )}
            {opponents.count > 0 && (
              <ListLink className="button" list={WON_ON_CLOCK} under={filters}>
                Where it helped
              </ListLink>
            )}
          </div>
        )}
        <p className="advice">{advice}</p>
        {own.count > 0 && (
          <div className="row">
            {!isClock && (
              <PracticeLink className="button primary" list={list} under={filters}>
                Practise this
              </PracticeLink>
            )}
            {!(standsOut && rating > 0) && <GoalButton id={id} goals={goals} under={filters} />}
          </div>
        )}
        <p className="quiet">
          What counts here: {uncapitalise(SKILLS[id].meaning)} {standsOut && stake}
        </p>
      </section>
      {skill.periods.length > 1 && (
        <div className="card rows">
          <RowLink
            href={toPage('/insights/progress', { chart: 'skills', skill: id })}
            title="Over time"
            note={skill.lately?.summary}
          />
        </div>
      )}
      {isClock && <ClockReading person={person} />}
      {!isClock && own.count > 0 && (
        <section className="card stack">
          <div>
            <h2>Costly errors</h2>
            <ArrowsKey moments={examples} />
          </div>
          <div className="moments">
            {examples.map((moment) => (
              <MomentThumbnail key={`${moment.gameId}:${moment.ply}`} moment={moment} />
            ))}
          </div>
          <div className="row">
            <ListLink className="button" list={list} under={filters}>
              See {own.count > 1 ? 'all' : 'the'} {count(own.count, 'error')}
            </ListLink>
          </div>
        </section>
      )}
      <Parts parts={parts} person={person} />
    </>
  );
}

export function SkillPage() {
  const { toPage } = useParams();
  const id = useRoute('/insights/skills/:id')[1]?.id ?? '';
  const toProfile = (
    <Link className="button primary" href={toPage('/insights')}>
      See the profile
    </Link>
  );
  return (
    <Page title={isSkill(id) ? SKILLS[id].title : 'No such skill'} under="/insights" filters>
      <WithProfile>
        {(profile) => {
          const skill = profile.skills.find((each) => each.id === id);
          if (!skill) return <Empty title="The profile has six skills" action={toProfile} />;
          return <SkillParts skill={skill} profile={profile} />;
        }}
      </WithProfile>
    </Page>
  );
}
