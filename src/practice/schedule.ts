import { type CardInput, createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { DAY_MS, dayAt, dayOf } from '../day.ts';

/** How the first try went. */
export const FIRST_TRIES = ['right', 'hinted', 'wrong'] as const;
export type FirstTry = (typeof FIRST_TRIES)[number];

/** FSRS's state of a card, with its dates as ISO text. */
export type Schedule = CardInput & { due: string };

const RATINGS = { right: Rating.Good, hinted: Rating.Hard, wrong: Rating.Again } as const;

// A miss comes back on the same day; a position solved at sight waits for days.
const scheduler = fsrs({ learning_steps: ['10m'], relearning_steps: ['10m'] });

/** The player's days since the card was answered. They are negative if one of the two clocks was wrong. */
const daysSince = ({ last_review: last }: Schedule, now: Date): number =>
  last ? (Date.parse(dayAt(now)) - Date.parse(dayAt(new Date(last)))) / DAY_MS : 0;

/** One day can be a journey westward. */
const isFromTheFuture = (schedule: Schedule, now: Date): boolean => daysSince(schedule, now) < -1;

/** A card is due for all of its day, but one that was answered today waits out its minutes. */
export function isDue(schedule: Schedule, now: Date): boolean {
  if (schedule.due <= now.toISOString() || isFromTheFuture(schedule, now)) return true;
  return daysSince(schedule, now) > 0 && dayOf(schedule.due) <= dayAt(now);
}

/** In days. An answer under a wrong clock seemed to be remembered for all the time between. */
const MOST_STABILITY_IN_DOUBT = 3;

/** FSRS counts days in UTC, and refuses an answer from before the last one. */
function asSeenAt(schedule: Schedule, now: Date): Schedule {
  const last_review = new Date(now.getTime() - Math.max(0, daysSince(schedule, now)) * DAY_MS);
  const most = isFromTheFuture(schedule, now) ? MOST_STABILITY_IN_DOUBT : schedule.stability;
  return { ...schedule, last_review, stability: Math.min(schedule.stability, most) };
}

/** `isUnderstood` is for an answer that was worked out and not remembered. A repeat soon after would only bore. */
export function nextSchedule(schedule: Schedule | null, attempt: FirstTry, now: Date, isUnderstood = false): Schedule {
  const rating = isUnderstood && attempt === 'right' ? Rating.Easy : RATINGS[attempt];
  const { card } = scheduler.next(schedule ? asSeenAt(schedule, now) : createEmptyCard(now), now, rating);
  return { ...card, due: card.due.toISOString(), last_review: card.last_review?.toISOString() };
}
