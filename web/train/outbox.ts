// Answers are written down in the browser first, and sent until the library has them.

import { useQuery } from '@tanstack/react-query';
import type { CardAnswer } from '../../src/api/replies.ts';
import { api, apiBase, isRefusal, post, queries, refreshAll } from '../shell/api.ts';

const RETRY_MS = 1500;

const key = (): string => `answers ${apiBase}`;

export const waitingAnswers = (): CardAnswer[] => JSON.parse(localStorage.getItem(key()) ?? '[]');

const keep = (answers: CardAnswer[]): void => localStorage.setItem(key(), JSON.stringify(answers));

async function sendAll(): Promise<null> {
  const library = apiBase;
  for (const answer of waitingAnswers()) {
    // An answer to a session of another library, or one long gone, can never be taken.
    await post(api.practice.answer, { json: answer }).catch((error: Error) => {
      if (!isRefusal(error, 'noSuchSitting', 'noSuchCard')) throw error;
    });
    if (apiBase !== library) break;
    keep(waitingAnswers().filter(({ sitting, index }) => sitting !== answer.sitting || index !== answer.index));
    refreshAll();
  }
  return null;
}

export function sendAnswer(answer: CardAnswer): void {
  keep([...waitingAnswers(), answer]);
  queries.resetQueries({ queryKey: ['outbox'] });
}

/** Its error says why answers are still waiting. */
export const useOutbox = () =>
  useQuery({
    queryKey: ['outbox'],
    queryFn: sendAll,
    refetchInterval: ({ state }) => state.error !== null && RETRY_MS,
  });
