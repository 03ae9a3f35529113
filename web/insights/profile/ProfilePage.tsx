import { Link } from 'wouter';
import type { PlayerProfile } from '../../../src/api/replies.ts';
import { speedsWorthChoosing } from '../../../src/coaching/profile/profile.ts';
import { SKILLS } from '../../../src/coaching/profile/skills.ts';
import { signed, weakAndStrong } from '../../../src/coaching/profile/words.ts';
import { personOf } from '../../../src/explain/person.ts';
import { capitalise, count } from '../../../src/wording.ts';
import { FactLine } from '../../shared/coaching/FactLine.tsx';
import { SkillBars } from '../../shared/coaching/SkillBars.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { Switch } from '../../shared/widgets/Switch.tsx';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { NextLevel } from './NextLevel.tsx';
import { ShareButton } from './ShareButton.tsx';
import { WithProfile } from './WithProfile.tsx';

function Speeds() {
  const { filters, change } = useParams();
  const all = useRead(api.profile, { query: { ...filters, speed: undefined } }).data;
  const offered = all ? speedsWorthChoosing(all) : [];
  if (offered.length === 0) return null;
  return (
    <Switch
      label="Speed"
      options={[['', 'All'], ...offered.map((speed) => [speed, capitalise(speed)] as const)]}
      value={filters.speed ?? ''}
      onChange={(speed) => change({ speed })}
    />
  );
}

function Shape({ profile }: { profile: PlayerProfile }) {
  const { filters, toPage } = useParams();
  const { headline, facts, skills, games, nextLevel } = profile;
  const first = weakAndStrong(skills).weak[0] ?? nextLevel.skills[0];
  return (
    <section className="card profile">
      <h2 className="headline">{headline}</h2>
      <div>
        <SkillBars
          label="Skills"
          rows={skills.map((skill) => ({ ...skill, href: toPage(`/insights/skills/${skill.id}`) }))}
        />
        <p className="quiet">
          Rating points against {personOf(profile).your} opponents, from {count(games, 'game')}.
        </p>
      </div>
      <div className="stack">
        {facts.map((fact) => (
          <FactLine key={fact.text} {...fact} under={filters} />
        ))}
        <div className="row">
          {first && (
            <Link className="button primary" href={toPage(`/insights/skills/${first.id}`)}>
              Work on {SKILLS[first.id].name}
            </Link>
          )}
          <ShareButton profile={profile} />
        </div>
      </div>
    </section>
  );
}

/** What stands out, and the picture and its sentences have no room for. */
function Closer({ profile: { skills, parts, facts } }: { profile: PlayerProfile }) {
  const { filters } = useParams();
  const untold = [...parts, ...skills.flatMap((skill) => skill.parts)]
    .filter(({ standsOut, summary }) => standsOut && !facts.some(({ text }) => text === summary))
    .sort((a, b) => a.rating - b.rating);
  if (untold.length === 0) return null;
  return (
    <Fold name="closer" className="card" summary={`${count(untold.length, 'more finding')}, on a closer look`}>
      <div className="stack method">
        {untold.map(({ summary, list }) => (
          <FactLine key={list} text={summary} list={list} under={filters} name="See the errors" />
        ))}
      </div>
    </Fold>
  );
}

function Method({ profile: { skills, rest, total, notes } }: { profile: PlayerProfile }) {
  return (
    <Fold name="method" className="card" summary="How do we know?">
      <div className="stack method">
        <p>
          Each move is held against what the player's opponents lose in a position as hard as that one. The differences
          add up to the results of the games. They are given in rating points: 7 points are one more win in 100 games.
        </p>
        <p>
          A skill is called level unless luck would seldom leave such a difference. That often takes some hundreds of
          games. "Went wrong" means a mistake or a blunder, in a position that was not lost already.
        </p>
        <table className="sum">
          <thead>
            <tr>
              <td />
              <th>Estimate</th>
              <th>Likely range</th>
            </tr>
          </thead>
          <tbody>
            {skills.map(({ id, title, rating, low, high }) => (
              <tr key={id}>
                <th scope="row">{title}</th>
                <td>{signed(rating)}</td>
                <td>
                  {signed(low)} to {signed(high)}
                </td>
              </tr>
            ))}
            {[...rest, { id: 'total', title: 'The results', rating: total }].map(({ id, title, rating }) => (
              <tr key={id}>
                <th scope="row">{title}</th>
                <td>{signed(rating)}</td>
                <td />
              </tr>
            ))}
          </tbody>
        </table>
        <p className="quiet">{notes.join(' ')}</p>
      </div>
    </Fold>
  );
}

export const ProfilePage = () => (
  <Page filters>
    <Speeds />
    <WithProfile>
      {(profile) => (
        <>
          <Shape profile={profile} />
          <Closer profile={profile} />
          <NextLevel profile={profile} />
          <Method profile={profile} />
        </>
      )}
    </WithProfile>
  </Page>
);
