import type { ReactNode } from 'react';
import type { PlayerCoaching } from '../../../src/api/replies.ts';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { ErrorNote, Loading } from '../widgets/states.tsx';
import { NothingAnalysed } from './NothingAnalysed.tsx';
import { StillWaiting } from './StillWaiting.tsx';

/** Draws its `children` once there are games to count, and until then says why not. */
export function WithCoaching({ children }: { children(coaching: PlayerCoaching): ReactNode }) {
  const { data: coaching, error, isPlaceholderData } = useRead(api.coaching, { query: useParams().filters });
  if (error) return <ErrorNote error={error} />;
  // An old count under new filters would open a list of other games.
  if (!coaching || isPlaceholderData) return <Loading />;
  if (coaching.games === 0) return <NothingAnalysed />;
  return (
    <>
      <StillWaiting />
      {children(coaching)}
    </>
  );
}
