import { expect, test } from 'vitest';
import { sayWith } from '../../notices/notice.ts';
import { cautionsOnFilter } from './patterns.ts';

const game = (family, speed = 'blitz') => ({ opening: { family }, speed });
const SCOTCH = [game('Scotch Game'), game('Scotch Game')];
const MIXED = [game('Scotch Game'), game('Ponziani Opening', 'rapid')];

test.each([
  [{ opening: 'scot' }, SCOTCH, ['only games in "Scotch Game"']],
  [{ opening: 'C44\u001b' }, MIXED, ['only games in "C44 "']],
  [{ search: 'scot' }, SCOTCH, ['only games in "Scotch Game"']],
  [{ search: 'Rival' }, MIXED, []],
  [{ speed: ['blitz', 'rapid'] }, SCOTCH, ['one speed, blitz']],
  [{ speed: ['blitz', 'rapid'] }, MIXED, []],
  [{ color: 'black', result: 'loss' }, MIXED, ['only games as Black', 'only losses']],
  [{ color: 'black' }, [], []],
  [{ last: 2 }, SCOTCH, []],
])('the filter %j says what cannot stand out', (filter, games, words) => {
  expect(cautionsOnFilter(filter, { games }).map(sayWith({}))).toEqual(
    words.map((some) => expect.stringContaining(some)),
  );
});
