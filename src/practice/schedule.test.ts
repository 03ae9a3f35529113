import { expect, test } from 'vitest';
import { LOS_ANGELES, liveIn } from '../../test/support/zone.ts';
import { DAY_MS, dayOf } from '../day.ts';
import { isDue, nextSchedule } from './schedule.ts';

/** Takes times on the player's clock. */
const answered = (...answers) =>
  answers.reduce((schedule, [time, attempt]) => nextSchedule(schedule, attempt, new Date(time)), null);

test('a card is due from the start of its day, and a miss after its ten minutes', () => {
  liveIn(LOS_ANGELES);
  const miss = ['2025-06-10T19:30', 'wrong'];
  const dueAt = (schedule, ...times) => times.map((time) => isDue(schedule, new Date(time)));
  expect(dueAt(answered(miss), '2025-06-10T19:35', '2025-06-10T19:40')).toEqual([false, true]);
  const relearnt = answered(miss, ['2025-06-10T19:41', 'right']);
  expect(dayOf(relearnt.due)).toBe('2025-06-11');
  expect(dueAt(relearnt, '2025-06-10T23:59', '2025-06-11T00:01', '2025-06-11T19:00')).toEqual([false, true, true]);
});

test("the days between two answers are the player's", () => {
  liveIn(LOS_ANGELES);
  const daysTo = (time) => answered(['2025-06-10T18:00', 'right'], [time, 'right']).elapsed_days;
  expect(['2025-06-10T23:00', '2025-06-11T09:00', '2025-06-11T18:00'].map(daysTo)).toEqual([0, 1, 1]);
});

test('a card that was answered under a clock a year ahead comes back, and the next answer puts it right', () => {
  const early = ['01', '03', '14'].map((day) => [`2025-05-${day}T12:00`, 'right']);
  const [buried, now] = [answered(...early, ['2026-06-10T12:00', 'right']), new Date('2025-06-11T12:00')];
  expect(isDue(buried, now)).toBe(true);
  const mended = nextSchedule(buried, 'right', now);
  expect([mended.reps, mended.last_review, isDue(mended, now)]).toEqual([5, now.toISOString(), false]);
  expect(Date.parse(mended.due) - now.getTime()).toBeLessThan(7 * DAY_MS);
});
