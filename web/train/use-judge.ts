import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { api, post, untilReachable } from '../shell/api.ts';
import { advanced, type CardState, judged } from './card-state.ts';

/** Long enough to see one's own move before the reply. */
const REPLY_MS = 550;

/** What happens without the player: the engine judges a move, and a reply is made. A move waits for a server that is away. */
export function useJudge(
  card: { sitting: string; index: number },
  state: CardState,
  change: (state: CardState) => void,
) {
  const [{ phase, move = '' }, [step]] = [state, state.steps];
  const asked = phase === 'judging' && step && step.ask !== 'safe' ? step : undefined;
  const json = asked && {
    ...card,
    move,
    step: { fen: asked.fen, moves: asked.moves, ask: asked.ask, answers: asked.answers },
  };
  const { data, error } = useQuery({
    queryKey: ['try', json],
    queryFn: () => (json ? post(api.practice.try, { json }) : null),
    enabled: json !== undefined,
    staleTime: Number.POSITIVE_INFINITY,
    refetchInterval: untilReachable,
  });
  const take = useEffectEvent((next: (state: CardState) => CardState) => change(next(state)));
  useEffect(() => {
    if (data) take((now) => judged(now, data));
  }, [data]);
  useEffect(() => {
    if (phase !== 'moved') return;
    const timer = setTimeout(() => take(advanced), REPLY_MS);
    return () => clearTimeout(timer);
  }, [phase]);
  return error;
}
