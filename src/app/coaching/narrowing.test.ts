import { expect, test } from 'vitest';
import { causeOf } from '../../../test/support/words.ts';
import { cautionsOnFilter } from './patterns.ts';

const game = (family, speed = 'blitz') => ({ opening: { family }, speed });
const SCOTCH = [game('Scotch Game'), game('Scotch Game')];
const MIXED = [game('Scotch Game'), game('Ponziani Opening', 'rapid')];

test.each([
  [{ opening: 'scot' }, SCOTCH, [{ code: 'oneOpening', name: 'Scotch Game' }]],
  [{ opening: 'C44\u001b' }, MIXED, [{ code: 'oneOpening', name: 'C44\u001b' }]],
  [{ search: 'scot' }, SCOTCH, [{ code: 'oneOpening', name: 'Scotch Game' }]],
  [{ search: 'Rival' }, MIXED, []],
  [{ speed: ['blitz', 'rapid'] }, SCOTCH, [{ code: 'oneSpeed', speed: 'blitz' }]],
  [{ speed: ['blitz', 'rapid'] }, MIXED, []],
  [
    { color: 'black', result: 'loss' },
    MIXED,
    [
      { code: 'oneColor', color: 'black' },
      { code: 'oneResult', result: 'loss' },
    ],
  ],
  [{ color: 'black' }, [], []],
  [{ last: 2 }, SCOTCH, []],
])('the filter %j says what cannot stand out', (filter, games, cautions) => {
  expect(cautionsOnFilter(filter, { games })).toEqual(cautions);
});

test('a control character in a filter is not shown', () =>
  expect(causeOf('oneOpening', { name: 'C44\u001b' })).not.toContain('\u001b'));
