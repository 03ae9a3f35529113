import type { WorkProgress } from '../../../app/analysis/scheduler.ts';
import { duration } from '../../../wording.ts';

const BAR_WIDTH = 20;

export function progressLine(
  { done, total, gamesPerMinute, secondsLeft }: WorkProgress,
  doing = 'Analysing',
  things = 'games',
): string {
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
  const pace =
    gamesPerMinute && secondsLeft !== null
      ? `, ${gamesPerMinute.toFixed(0)} a minute, ${duration(secondsLeft)} left`
      : '';
  return `${doing} ${bar} ${done} of ${total} ${things}${pace}`;
}

export const settlingLine = (progress: WorkProgress): string => progressLine(progress, 'Settling', 'shared positions');

/** It tells no pace, since more checks may be asked for as it goes. */
export const checkingLine = (progress: Pick<WorkProgress, 'done' | 'total'>, things: 'errors' | 'games'): string =>
  progressLine({ ...progress, gamesPerMinute: null, secondsLeft: null }, 'Checking', things);
