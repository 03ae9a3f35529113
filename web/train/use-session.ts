import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'wouter';
import type { ShownSession } from '../../src/api/replies.ts';
import { today } from '../../src/day.ts';
import { api, post, queries, Unreachable, untilReachable } from '../shell/api.ts';
import { searchOf } from '../shell/params.ts';

/** A `list` comes with the filters that it was counted under. */
export type SessionQuery = Record<string, string | undefined>;

const RECHECK_MS = 5000;
/** So many cards are made ready beyond the one on the board. */
const AHEAD = 10;

const start = (scope: SessionQuery, after?: string) =>
  post(api.practice.start, { query: scope, json: { day: today(), after } });

/** Today's session of that scope, begun or taken up again. */
export const useStarted = (scope: SessionQuery) =>
  useQuery({
    queryKey: ['session', searchOf(scope)],
    queryFn: () => start(scope),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    // Cards fall due, and new errors arrive while analysis runs.
    refetchInterval: ({ state }) => (state.error instanceof Unreachable || state.data?.length === 0) && RECHECK_MS,
  });

/** Goes to a session of that scope: the one under way, or else a new one. `after` names one that is finished. */
export function useBegin(after?: string) {
  const [, navigate] = useLocation();
  return useMutation({
    async mutationFn(scope: SessionQuery) {
      const { id, length, outcomes } = await start(scope, after);
      if (length > 0 && outcomes.filter(Boolean).length === length) await start(scope, id);
      navigate(`/train/session${searchOf(scope)}`);
      await queries.resetQueries({ queryKey: ['session', searchOf(scope)] });
    },
  });
}

/** The session with its cards, which are made while the player thinks. */
export function useCards(started: ShownSession, index: number): { session: ShownSession; error: Error | null } {
  const [session, setSession] = useState(started);
  const have = session.cards.length;
  const { data, error } = useQuery({
    queryKey: ['cards', session.id, have],
    queryFn: () => post(api.practice.cards, { json: { sitting: session.id, have } }),
    enabled: have < Math.min(session.length, index + AHEAD),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    refetchInterval: untilReachable,
  });
  if (data && data !== session) setSession(data);
  return { session, error };
}
