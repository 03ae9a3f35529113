import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'wouter';
import type { ShownSession } from '../../src/api/replies.ts';
import { today } from '../../src/day.ts';
import { api, post, queries, Unreachable, untilReachable } from '../shell/api.ts';
import { searchOf } from '../shell/params.ts';

/** A `list` comes with the filters that it was counted under. */
export type SessionQuery = Record<string, string | undefined>;

const RECHECK_MS = 5000;
/** So many cards are made ready, with the one on the board. Later ones then follow the answers so far. */
const AHEAD = 4;

const start = (scope: SessionQuery, after?: string) =>
  post(api.practice.start, { query: scope, json: { day: today(), after } });

const keyOf = (scope: SessionQuery) => ['session', Object.fromEntries(new URLSearchParams(searchOf(scope)))];

/** Today's session of that scope, begun or taken up again. */
export const useStarted = (scope: SessionQuery) =>
  useQuery({
    queryKey: keyOf(scope),
    queryFn: () => start(scope),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    // Cards fall due, and new errors arrive while analysis runs.
    refetchInterval: ({ state }) => (state.error instanceof Unreachable || state.data?.length === 0) && RECHECK_MS,
  });

/** On the way to a session's page: it gets a new session if the last is finished, or is the one named in `after`. */
export function renewSession(href: string, after?: string): void {
  const scope = Object.fromEntries(new URLSearchParams(href.split('?')[1]));
  queries.prefetchQuery({
    queryKey: keyOf(scope),
    gcTime: 0,
    async queryFn() {
      const begun = await start(scope, after);
      const isFinished = begun.length > 0 && begun.outcomes.filter(Boolean).length === begun.length;
      return isFinished ? start(scope, begun.id) : begun;
    },
  });
}

/** The same for a button. */
export function useBegin(after?: string): (scope: SessionQuery) => void {
  const [, navigate] = useLocation();
  return (scope) => {
    const href = `/train/session${searchOf(scope)}`;
    renewSession(href, after);
    navigate(href);
  };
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
