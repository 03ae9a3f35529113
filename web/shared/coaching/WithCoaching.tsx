import type { ReactNode } from 'react';
import type { PlayerCoaching } from '../../../src/api/replies.ts';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { ErrorNote, Loading } from '../widgets/states.tsx';
import { NothingAnalysed } from './NothingAnalysed.tsx';
import { StillWaiting } from './StillWaiting.tsx';

interface Props<Counts> {
  children(counts: Counts): ReactNode;
}

interface Read<Counts> {
  data: Counts | undefined;
  error: Error | null;
  isPlaceholderData: boolean;
}

export const useCoaching = () => useRead(api.coaching, { query: useParams().filters });

/** Draws its `children` once there are games to count, and until then says why not. */
export function OnceCounted<Counts extends { games: number }>({
  read,
  children,
}: Props<Counts> & { read: Read<Counts> }) {
  const { data, error, isPlaceholderData } = read;
  if (error) return <ErrorNote error={error} />;
  // An old count under new filters would open a list of other games.
  if (!data || isPlaceholderData) return <Loading />;
  if (data.games === 0) return <NothingAnalysed />;
  return (
    <>
      <StillWaiting />
      {children(data)}
    </>
  );
}

export const WithCoaching = ({ children }: Props<PlayerCoaching>) => (
  <OnceCounted read={useCoaching()}>{children}</OnceCounted>
);
