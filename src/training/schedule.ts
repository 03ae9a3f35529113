import { type CardInput, createEmptyCard, fsrs, Rating } from 'ts-fsrs';

/** How the first try went. */
export const ATTEMPTS = ['right', 'hinted', 'wrong'] as const;
export type Attempt = (typeof ATTEMPTS)[number];

/** FSRS's state of a card, with its dates as ISO text. */
export type Schedule = CardInput & { due: string };

const RATINGS = { right: Rating.Good, hinted: Rating.Hard, wrong: Rating.Again } as const;

// A miss comes back in the same sitting; a position solved at sight waits for days.
const scheduler = fsrs({ learning_steps: ['10m'], relearning_steps: ['10m'] });

export function nextSchedule(schedule: Schedule | null, attempt: Attempt, at: Date): Schedule {
  // A clock may have been set back, and FSRS refuses an answer from before the last one.
  const now = new Date(Math.max(at.getTime(), new Date(schedule?.last_review ?? 0).getTime()));
  const { card } = scheduler.next(schedule ?? createEmptyCard(now), now, RATINGS[attempt]);
  return { ...card, due: card.due.toISOString(), last_review: card.last_review?.toISOString() };
}
