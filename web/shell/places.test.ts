import { expect, test } from 'vitest';
import { leftBehind, pageForAnyPlayer, placeOf } from './places.ts';

test.each([
  ['/', undefined, 'Today', '/'],
  ['/games/abc', undefined, 'Games', '/games'],
  ['/duplicates', undefined, 'Games', '/games'],
  ['/prepare', undefined, 'Openings', '/prepare'],
  ['/train/session', undefined, 'Train', '/train'],
  ['/lessons/1', undefined, 'Train', '/train'],
  ['/insights/losses/hanging', undefined, 'Insights', '/insights'],
  ['/settings', undefined, undefined, '/settings'],
  ['/list', 'finding/x', 'Insights', '/insights/patterns'],
  ['/list', 'skill/chances', 'Insights', '/insights'],
  ['/list', 'goal/x', 'Insights', '/insights/progress'],
  ['/list', 'habit/x', 'Openings', '/openings/leaks'],
  ['/list', 'tree/x', 'Openings', '/openings'],
  ['/list', 'practice/x', 'Train', '/train/record'],
  ['/list', 'cost/hanging', 'Insights', '/insights/losses'],
  ['/list', undefined, 'Insights', '/insights/losses'],
])('%s with the list %s is in %s, and another player gets %s', (path, id, place, page) =>
  expect([placeOf(path, { id })?.name, pageForAnyPlayer(path, { id })]).toEqual([place, page]),
);

test.each([
  ['/insights', '/games', {}, []],
  ['/games', '/insights', {}, ['result']],
  ['/games', '/openings', {}, ['result']],
  ['/openings', '/games', {}, ['color']],
  ['/openings', '/openings', {}, []],
  ['/prepare', '/openings', {}, ['color']],
  ['/games', '/insights', { list: 'tree/x' }, ['color', 'last']],
  ['/list', '/openings', { id: 'tree/x' }, []],
])('from %s to %s with %o, the filters %o stay behind', (from, to, params, names) =>
  expect(Object.keys(leftBehind(from, to, params))).toEqual(names),
);
