import { useState } from 'react';
import { Link } from 'wouter';
import type { PlayerProfile } from '../../../src/api/replies.ts';
import { targetAbove, USUAL_STEP } from '../../../src/coaching/profile/next-level.ts';
import { avoidedInWords, playersAt } from '../../../src/coaching/profile/words.ts';
import { personOf } from '../../../src/explain/person.ts';
import { count } from '../../../src/wording.ts';
import { ArrowsKey, MomentThumbnail } from '../../shared/coaching/MomentThumbnail.tsx';
import { Bars } from '../../shared/widgets/Bars.tsx';
import { Switch } from '../../shared/widgets/Switch.tsx';
import { ErrorNote, Loading } from '../../shared/widgets/states.tsx';
import { api, useRead } from '../../shell/api.ts';
import { refsOf, useParams } from '../../shell/params.ts';

const STEPS = [100, USUAL_STEP, 300, 400, 600];
const MOST_SHOWN = 3;

/** A step is kept, and not a rating, since each player and each speed has a rating of its own. */
function useStep(): [number, (step: number) => void] {
  const [step, setStep] = useState(STEPS.find((each) => String(each) === localStorage.getItem('step')) ?? USUAL_STEP);
  const keep = (chosen: number) => {
    localStorage.setItem('step', String(chosen));
    setStep(chosen);
  };
  return [step, keep];
}

function Errors({ query, players }: { query: Record<string, string | undefined>; players: string }) {
  const { to } = useParams();
  const { data, error } = useRead(api.profile.errors, { query });
  if (error) return <ErrorNote error={error} />;
  if (!data) return <Loading>Asking what stronger players would do…</Loading>;
  const { errors } = data;
  if (errors.length === 0)
    return <p className="quiet">The newest games have no costly error that {players} would avoid.</p>;
  const refs = refsOf(errors.flatMap(({ move }) => move ?? []));
  return (
    <>
      <div>
        <h3>Recent errors that {players} rarely make</h3>
        <ArrowsKey moments={errors} />
      </div>
      <div className="moments">
        {errors.slice(0, MOST_SHOWN).map((moment) => (
          <MomentThumbnail key={moment.gameId} moment={moment} note={avoidedInWords(moment.avoided)} />
        ))}
      </div>
      <div className="row">
        <Link className="button" href={to('/train/session', { refs })}>
          Practise {errors.length > MOST_SHOWN ? `these and ${errors.length - MOST_SHOWN} more` : 'these'}
        </Link>
      </div>
    </>
  );
}

export function NextLevel({ profile }: { profile: PlayerProfile }) {
  const { filters, toPage } = useParams();
  const [step, setStep] = useStep();
  const { rating } = profile.nextLevel;
  const query = {
    ...filters,
    target: rating && step !== USUAL_STEP ? String(targetAbove(rating.value, step)) : undefined,
  };
  const { data, error } = useRead(api.profile, { query });
  const { nextLevel } = data ?? profile;
  const { your } = personOf(profile);
  return (
    <section className="card stack next-level">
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
          onChange={(chosen) => setStep(Number(chosen))}
        />
      )}
      <ErrorNote error={error} />
      {nextLevel.skills.length > 0 && (
        <div className="gaps">
          <h3>
            Where to find {rating ? 'those' : 'the next'} {count(nextLevel.gap, 'point')}
          </h3>
          <p className="quiet">An estimate, from what stronger players lose in such positions.</p>
          <Bars
            label="Rating points to gain"
            rows={nextLevel.skills.map(({ id, title, rating }) => ({
              name: title,
              value: rating,
              figure: String(Math.round(rating)),
              href: toPage(`/insights/skills/${id}`),
            }))}
          />
        </div>
      )}
      <Errors query={query} players={playersAt(nextLevel)} />
    </section>
  );
}
