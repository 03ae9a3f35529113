import { expect, test } from 'vitest';
import { DAILY_PAGES, keepsFilters, leftBehind, menuPathOf } from './pages.ts';

test.each([
  ['/', undefined, '/'],
  ['/games/abc', undefined, '/games'],
  ['/duplicates', undefined, '/games'],
  ['/prepare', undefined, '/openings'],
  ['/train/record', undefined, '/train'],
  ['/list', 'finding/x', '/patterns'],
  ['/list', 'habit/x', '/patterns'],
  ['/list', 'repeat/x', '/patterns'],
  ['/list', 'grades/x', '/grades'],
  ['/list', 'tree/x', '/openings'],
  ['/list', 'practice/x', '/train'],
  ['/list', 'cost/hanging', '/costs'],
  ['/list', undefined, '/costs'],
])('%s with the list %s belongs to %s', (path, id, page) => expect(menuPathOf(path, { id })).toBe(page));

test('the filters go along to every page of the menu but Home and Lessons', () => {
  expect(DAILY_PAGES.map(({ path }) => path).filter((path) => !keepsFilters(path))).toEqual(['/', '/lessons']);
  expect(keepsFilters('/settings')).toBe(false);
});

test.each([
  ['/costs', '/games', {}, []],
  ['/openings', '/games', {}, ['color']],
  ['/openings', '/openings', {}, []],
  ['/prepare', '/openings', {}, ['color']],
  ['/games', '/costs', { list: 'tree/x' }, ['color', 'last']],
  ['/list', '/openings', { id: 'tree/x' }, []],
])('from %s to %s with %o, the filters %o stay behind', (from, to, params, names) =>
  expect(Object.keys(leftBehind(from, to, params))).toEqual(names),
);
