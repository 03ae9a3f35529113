import { expect, test } from 'vitest';
import { AUCKLAND, LOS_ANGELES, liveIn } from '../test/support/zone.ts';
import { dayOf, spanOf, timeAt } from './day.ts';
import { dateInWords } from './wording.ts';

test.each([
  [LOS_ANGELES, '2025-01-01T05:41:00', '2024-12-31', '31 December 2024'],
  [AUCKLAND, '2024-12-31T11:00:00.000Z', '2025-01-01', '1 January 2025'],
  [LOS_ANGELES, '2025-01-01', '2025-01-01', '1 January 2025'],
  [LOS_ANGELES, '2025-01', '2025-01', 'January 2025'],
  [AUCKLAND, '2025', '2025', '2025'],
])('in %s, %s is %s', (zone, when, day, words) => {
  liveIn(zone);
  expect([dayOf(when), dateInWords(when)]).toEqual([day, words]);
});

test.each([
  [LOS_ANGELES, '2025-03-09', '2025-03-09T08:00:00', '2025-03-10T07:00:00'],
  [LOS_ANGELES, '2024-12', '2024-12-01T08:00:00', '2025-01-01T08:00:00'],
  [AUCKLAND, '2025', '2024-12-31T11:00:00', '2025-12-31T11:00:00'],
  // The clocks go forward at midnight, so the day begins at one.
  ['America/Santiago', '2024-09-08', '2024-09-08T04:00:00', '2024-09-09T03:00:00'],
  ['UTC', '0025', '0025-01-01T00:00:00', '0026-01-01T00:00:00'],
])('in %s, %s runs from %s to %s in UTC', (zone, date, start, end) => {
  liveIn(zone);
  expect(Object.values(spanOf(date)).map(timeAt)).toEqual([start, end]);
});
