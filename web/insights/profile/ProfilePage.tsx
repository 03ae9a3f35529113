import { Link } from 'wouter';
import type { PlayerProfile } from '../../../src/api/replies.ts';
import { RECENT_GAMES } from '../../../src/coaching/aims.ts';
import { weakAndStrong } from '../../../src/coaching/profile/estimate.ts';
import { skillList } from '../../../src/coaching/profile/lists.ts';
import { toWorkOn } from '../../../src/coaching/profile/next-level.ts';
import { speedsWorthChoosing } from '../../../src/coaching/profile/profile.ts';
import { SKILLS } from '../../../src/coaching/profile/skills.ts';
import { rateOf, signed } from '../../../src/coaching/profile/words.ts';
import { personOf } from '../../../src/explain/person.ts';
import { capitalise, count } from '../../../src/wording.ts';
import { FactLine } from '../../shared/coaching/FactLine.tsx';
import { ListLink, PracticeLink } from '../../shared/coaching/ListLink.tsx';
import { SkillBars } from '../../shared/coaching/SkillBars.tsx';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { Page } from '../../shared/widgets/Page.tsx';
import { Switch } from '../../shared/widgets/Switch.tsx';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { NextLevel } from './NextLevel.tsx';
import { ShareButton } from './ShareButton.tsx';
import { WithProfile } from './WithProfile.tsx';

/** All the games, the newest, or one speed's. */
function WhichGames() {
  const { filters, change } = useParams();
  const all = useRead(api.profile, { query: { ...filters, speed: undefined, last: undefined } }).data;
  const options = [
    ['', 'All'],
    ...(all && all.games >= 1.5 * RECENT_GAMES ? [[String(RECENT_GAMES), `Last ${RECENT_GAMES}`] as const] : []),
    ...(all ? speedsWorthChoosing(all) : []).map((speed) => [speed, capitalise(speed)] as const),
  ] as const;
  if (options.length < 2) return null;
  return (
    <Switch
      label="Which games"
      options={options}
      value={filters.speed ?? filters.last ?? ''}
      onChange={(chosen) =>
        change(Number(chosen) ? { last: chosen, speed: undefined } : { last: undefined, speed: chosen })
      }
    />
  );
}

function Shape({ profile }: { profile: PlayerProfile }) {
  const { filters, toPage } = useParams();
  const { headline, facts, skills, games, from, to } = profile;
  const [first] = toWorkOn(profile);
  const years = [...new Set([from, to].flatMap((day) => day?.slice(0, 'YYYY'.length) ?? []))];
  return (
    <section className="card profile">
      <h2 className="headline">{headline}</h2>
      <div className="picture">
        <SkillBars
          label="Skills"
          rows={skills.map((skill) => ({ ...skill, href: toPage(`/insights/skills/${skill.id}`) }))}
        />
        <p className="quiet">
          Rating points against {personOf(profile).your} opponents, in {count(games, 'game')}
          {years.length > 1 && ` from ${years.join(' to ')}`}.
        </p>
      </div>
      <div className="row">
        {first && (
          <Link className="button primary" href={toPage(`/insights/skills/${first.id}`)}>
            Work on {SKILLS[first.id].name}
          </Link>
        )}
        <ShareButton profile={profile} />
      </div>
      <div className="stack">
        {facts.map((fact) => (
          <FactLine
            key={fact.text}
            {...fact}
            under={filters}
            name={fact.list === skillList('clock') ? 'See where it hurt' : 'See the errors'}
          />
        ))}
      </div>
    </section>
  );
}

/** The weaknesses that cut across the skills, and so have no bar. */
function Across({ profile: { parts } }: { profile: PlayerProfile }) {
  const { filters } = useParams();
  const { weak } = weakAndStrong(parts);
  if (weak.length === 0) return null;
  return (
    <section className="card stack">
      <div>
        <h2>Where it goes wrong most</h2>
        <p className="quiet">These are the same moves, counted another way. Their points do not come on top.</p>
      </div>
      <div className="pairs-of-bars">
        {weak.map(({ id, title, rating, own, opponents, advice, list }) => (
          <article key={id} className="stack across">
            <h3>
              {title} <span className="chip bad">{signed(rating)}</span>
            </h3>
            <p>
              {rateOf(own)} of moves went wrong, against {rateOf(opponents)} for the opponents. {advice}
            </p>
            <div className="row">
              <PracticeLink list={list} under={filters}>
                Practise
              </PracticeLink>
              <ListLink className="button plain" list={list} under={filters}>
                See the errors
              </ListLink>
            </div>
          </article>
        ))}
      </div>
    </section>
  );
}

function Method({ profile }: { profile: PlayerProfile }) {
  const { skills, rest, total, notes } = profile;
  const { your, own } = personOf(profile);
  return (
    <Fold name="method" className="card" summary="How do we know?">
      <div className="stack method">
        <p>
          Pawnprint adds up what {your} moves gave away, and what {own} opponents gave away in equally hard positions.
          The difference is shown in rating points. Seven rating points are one more win in 100 games.
        </p>
        <p>
          A move "went wrong" if it was a mistake or a blunder. A skill is called level if these games cannot show a
          difference. It often takes a few hundred games to show one. What stronger players would find comes from a
          model that learnt from games on Lichess.
        </p>
        <table className="sum">
          <thead>
            <tr>
              <td />
              <th>Rating points</th>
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
            {[
              { id: 'rest', title: 'Everything else', rating: rest.reduce((sum, each) => sum + each.rating, 0) },
              { id: 'total', title: 'Total', rating: total },
            ].map(({ id, title, rating }) => (
              <tr key={id}>
                <th scope="row">{title}</th>
                <td>{signed(rating)}</td>
                <td />
              </tr>
            ))}
          </tbody>
        </table>
        <p>
          The rows add up to {your} score in these games, where 0 means a score of 50%. It stays near 0 as a rating
          rises, because the opponents get stronger too. "Everything else" is no skill to work on. It covers luck,
          differences in rating, games that somebody left, and who faced the harder positions.
        </p>
        <p className="quiet">{notes.join(' ')}</p>
      </div>
    </Fold>
  );
}

export const ProfilePage = () => (
  <Page filters>
    <WhichGames />
    <WithProfile>
      {(profile) => (
        <>
          <Shape profile={profile} />
          <Across profile={profile} />
          {profile.nextLevel.skills.length > 0 && <NextLevel profile={profile} />}
          <Method profile={profile} />
        </>
      )}
    </WithProfile>
  </Page>
);
