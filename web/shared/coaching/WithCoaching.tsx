import type { ReactNode } from 'react';
import type { PlayerCoaching } from '../../../src/api/replies.ts';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { ErrorNote, Loading } from '../widgets/states.tsx';
import { NothingAnalysed } from './NothingAnalysed.tsx';
import { StillWaiting } from './StillWaiting.tsx';

interface Props {
  children(coaching: PlayerCoaching): ReactNode;
}

export const useCoaching = () => useRead(api.coaching, { query: useParams().filters });

/** Draws its `children` once there are games to count, and until then says why not. */
export function OnceCounted({ read, children }: Props & { read: ReturnType<typeof useCoaching> }) {
  const { data: coaching, error, isPlaceholderData } = read;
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

export const WithCoaching = ({ children }: Props) => <OnceCounted read={useCoaching()}>{children}</OnceCounted>;
