import type { PlayerProfile } from '../../../src/api/replies.ts';
import { STEPS } from '../../../src/chess/rating.ts';
import { weakAndStrong } from '../../../src/coaching/profile/estimate.ts';
import { targetAbove } from '../../../src/coaching/profile/next-level.ts';
import { avoidedInWords, playersAt, roughly } from '../../../src/coaching/profile/words.ts';
import { personOf } from '../../../src/explain/person.ts';
import { ArrowsKey, MomentThumbnail } from '../../shared/coaching/MomentThumbnail.tsx';
import { Bars } from '../../shared/widgets/Bars.tsx';
import { Switch } from '../../shared/widgets/Switch.tsx';
import { ErrorNote, Loading } from '../../shared/widgets/states.tsx';
import { api, useAction, useRead, useStatus } from '../../shell/api.ts';
import { refsOf, useParams } from '../../shell/params.ts';
import { SessionLink } from '../../train/SessionLink.tsx';

const MOST_SHOWN = 3;
/** With fewer games, the gaps are much the same for everybody. */
const PERSONAL_FROM = 30;

function Errors({ players }: { players: string }) {
  const { to, filters } = useParams();
  const { data, error } = useRead(api.profile.errors, { query: filters });
  if (error) return <ErrorNote error={error} />;
  if (!data) return <Loading>Asking what stronger players would do…</Loading>;
  const { errors } = data;
  if (errors.length === 0)
    return <p className="quiet">The newest games have no costly error that {players} would avoid.</p>;
  const refs = refsOf(errors.flatMap(({ move }) => move ?? []));
  return (
    <>
      <div>
        <h3>Errors that {players} rarely make</h3>
        <ArrowsKey moments={errors} />
      </div>
      <div className="moments">
        {errors.slice(0, MOST_SHOWN).map((moment) => (
          <MomentThumbnail key={moment.gameId} moment={moment} note={avoidedInWords(moment.avoided)} />
        ))}
      </div>
      <div className="row">
        <SessionLink className="button" href={to('/train/session', { refs })}>
          Practise {errors.length > MOST_SHOWN ? `these and ${errors.length - MOST_SHOWN} more` : 'these'}
        </SessionLink>
      </div>
    </>
  );
}

export function NextLevel({ profile }: { profile: PlayerProfile }) {
  const { toPage } = useParams();
  const [step, save] = [useStatus().data?.settings.step, useAction(api.settings)];
  const { nextLevel, games } = profile;
  const { rating, skills } = nextLevel;
  const { strong } = weakAndStrong(profile.skills);
  const { your } = personOf(profile);
  return (
    <section className="card stack next-level">
      <div className="columns">
        <div className="stack">
          <div>
            <h2>The next level</h2>
            {rating && (
              <p className="quiet">
                From {your} {rating.name} of {rating.value} to:
              </p>
            )}
          </div>
          {rating && (
            <Switch
              label="Target rating"
              options={STEPS.map((each) => [String(each), targetAbove(rating.value, each)])}
              value={String(step)}
              onChange={(chosen) => save.mutate({ json: { step: Number(chosen) } })}
            />
          )}
          <ErrorNote error={save.error} />
          <p className="quiet">
            The bars estimate the rating points to gain by matching {playersAt(nextLevel)}.{' '}
            {games < PERSONAL_FROM
              ? 'With so few games, they are mostly what is usual for everybody.'
              : `Even a skill that is level with ${your} opponents has something to gain.`}
          </p>
        </div>
        <Bars
          label="Rating points to gain"
          rows={skills.map(({ id, title, rating }) => ({
            name: title,
            note: strong.some((skill) => skill.id === id) ? 'a strength already' : undefined,
            value: roughly(rating),
            figure: `${roughly(rating)} to gain`,
            href: toPage(`/insights/skills/${id}`),
          }))}
        />
      </div>
      <Errors players={playersAt(nextLevel)} />
    </section>
  );
}
