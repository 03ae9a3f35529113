import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { api, useRead } from '../shell/api.ts';

/** Call what it returns once games are on their way. If they are the library's first, the newest opens as it comes. */
export function useFirstReview(gamesHeld: number): () => void {
  const [wasEmpty] = useState(gamesHeld === 0);
  const [isAwaited, setAwaited] = useState(false);
  const [, navigate] = useLocation();
  const { data, isFetchedAfterMount } = useRead(api.games, { query: { limit: '1' } }, isAwaited);
  const id = isAwaited && isFetchedAfterMount ? data?.games[0]?.id : undefined;
  useEffect(() => {
    if (id) navigate(`/games/${id}?first=true`);
  }, [id, navigate]);
  return () => setAwaited(wasEmpty);
}
