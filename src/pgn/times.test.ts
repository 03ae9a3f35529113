import { expect, test } from 'vitest';
import { gamesOf, pgnOf } from '../../test/support/games.ts';
import { placeInDay, playedAt } from './dates.ts';
import { idOf } from './identity.ts';

const DAY = '2024.05.14';

test.each([
  [{ EndTime: '18:52:10 PDT' }, '2024-05-15T01:52:10'],
  [{ EndTime: '6:09:14 GMT+0000' }, '2024-05-14T06:09:14'],
  [{ Time: '3:00 a.m. +05:30' }, '2024-05-13T21:30:00'],
  [{ StartTime: '00:30:00', TimeZone: 'Europe/Berlin' }, '2024-05-13T22:30:00'],
  [{ StartTime: '23:58:00', EndDate: '2024.05.15', EndTime: '00:04:00', Timezone: 'UTC' }, '2024-05-14T23:58:00'],
  [{ EndDate: '2024.05.15', EndTime: '0:04:00 PDT' }, '2024-05-15T07:04:00'],
  [{ UTCDate: '2024.05.15', EndTime: '18:52:10 PDT' }, '2024-05-15T01:52:10'],
  [{ EndDate: '2024.06.20', EndTime: '18:52:10 PDT' }, '2024-05-14'],
  [{ EndTime: '18:52:10' }, '2024-05-14'],
  [{ EndTime: '18:52:10 CST' }, '2024-05-14'],
  [{ Time: '18:52', TimeZone: 'Nowhere/Land' }, '2024-05-14'],
  [{ Time: '99:00:00 UTC' }, '2024-05-14'],
])('a game of 14 May with %j was played at %s', (tags, when) => expect(playedAt({ Date: DAY, ...tags })).toBe(when));

test.each([
  [[{ EndTime: '9:15:30' }, { EndTime: '12:05:00' }, { Time: '1:00 p.m.' }]],
  [[{ Round: '2' }, { Round: '2.3' }, { Round: '10' }]],
])('%j is the order within a day', (games) => {
  const places = games.map((tags) => placeInDay(tags, '2024-05-14'));
  expect([...new Set(places)].sort()).toEqual(places);
});

test('a game keeps the id that it had before its end time was read', () => {
  const [game] = gamesOf(pgnOf({ White: 'a', Black: 'b', Date: DAY, EndTime: '18:52:10 PDT' }, '1. e4 e5 1-0'));
  expect(idOf(game)).toBe('6f9873c19206d4a0');
});
