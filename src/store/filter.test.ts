import { expect, test } from 'vitest';
import { SAMPLE, textOf } from '../../test/support/games.ts';
import { sessionWith } from '../../test/support/session.ts';
import { countGames } from './listing.ts';

const { library } = await sessionWith(textOf(SAMPLE));
const winsAsBlack = SAMPLE.filter(({ black, result }) => black === 'SamplePlayer' && result === '0-1').length;

test.each([
  [{ since: '2025-02', until: '2025-02' }, 14],
  [{ color: 'black', opening: 'french defence' }, 24],
  [{ color: 'black', opening: 'C0', last: 5 }, 5],
  [{ color: 'black', result: 'win' }, winsAsBlack],
  [{ speed: ['blitz'] }, 0],
  [{ speed: ['blitz', 'rapid'] }, 120],
  [{ search: "%' OR 1=1 --" }, 0],
  [{ search: 'SAMPLEP' }, 120],
])('the filter %j leaves %i sample games', (filter, games) => {
  expect(countGames(library, { player: { name: 'SamplePlayer', keys: ['sampleplayer'] }, filter }).games).toBe(games);
});
