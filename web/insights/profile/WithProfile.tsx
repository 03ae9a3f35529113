import type { ReactNode } from 'react';
import type { PlayerProfile } from '../../../src/api/replies.ts';
import { OnceCounted } from '../../shared/coaching/WithCoaching.tsx';
import { Empty } from '../../shared/widgets/states.tsx';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';

export const useProfile = () => useRead(api.profile, { query: useParams().filters });

function Unfair({ profile: { headline, facts } }: { profile: PlayerProfile }) {
  const { change } = useParams();
  const allResults = (
    <button type="button" className="primary" onClick={() => change({ result: undefined })}>
      Count all results
    </button>
  );
  return (
    <Empty title={headline} action={allResults}>
      {facts[0]?.text}
    </Empty>
  );
}

export function WithProfile({ children }: { children(profile: PlayerProfile): ReactNode }) {
  const read = useProfile();
  if (read.data?.games === 0 && read.data.unfinished > 0)
    return <Empty title="These games have no result">A profile is made from games that were won, drawn or lost.</Empty>;
  return (
    <OnceCounted read={read}>
      {(profile) => (profile.isChosenByResult ? <Unfair profile={profile} /> : children(profile))}
    </OnceCounted>
  );
}
