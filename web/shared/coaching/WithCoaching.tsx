import type { ReactNode } from 'react';
import type { PlayerCoaching } from '../../../src/api/replies.ts';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { ErrorNote, Loading } from '../widgets/states.tsx';
import { NothingAnalysed } from './NothingAnalysed.tsx';

/** Nothing while the filters change, since an old count under new filters would open a list of other games. */
export function useCoaching() {
  const { data, error, isPlaceholderData } = useRead(api.coaching, { query: useParams().filters });
  return { coaching: isPlaceholderData ? undefined : data, error };
}

/** Draws its `children` once there are games to count, and until then says why not. */
export function WithCoaching({ children }: { children(coaching: PlayerCoaching): ReactNode }) {
  const { coaching, error } = useCoaching();
  if (error) return <ErrorNote error={error} />;
  if (!coaching) return <Loading />;
  return coaching.games > 0 ? children(coaching) : <NothingAnalysed />;
}
