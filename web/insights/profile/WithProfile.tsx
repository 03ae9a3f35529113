import type { ReactNode } from 'react';
import type { PlayerProfile } from '../../../src/api/replies.ts';
import { OnceCounted } from '../../shared/coaching/WithCoaching.tsx';
import { api, useRead } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';

export const useProfile = () => useRead(api.profile, { query: useParams().filters });

export const WithProfile = ({ children }: { children(profile: PlayerProfile): ReactNode }) => (
  <OnceCounted read={useProfile()}>{children}</OnceCounted>
);
