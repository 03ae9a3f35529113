import { expect, test } from 'vitest';
import { movesTo } from '../../test/support/copies.ts';
import { analysisOf, gamesOf, pgnOf } from '../../test/support/games.ts';
import { gamesListed, sessionIn } from '../../test/support/session.ts';
import { storeGame } from '../app/intake/import.ts';
import { distinctGames } from '../app/intake/loose-copies.ts';
import { countPairs } from '../store/copies.ts';
import { query } from '../store/library.ts';

const { library } = await sessionIn();

const recordOf = ({ plies = 8, ...tags }) =>
  gamesOf(
    pgnOf({ White: 'rookie7', Black: 'rival', Site: 'Chess.com', ...tags }, `${movesTo(plies, () => '')} 1-0`),
  )[0];

const [MAY_14, MAY_15] = [{ Date: '2024.05.14' }, { Date: '2024.05.15' }];
const PACIFIC = { ...MAY_14, EndTime: '18:52:10 PDT' };
const UTC = { ...MAY_15, UTCDate: '2024.05.15', UTCTime: '01:42:07' };
const API = {
  ...UTC,
  Timezone: 'UTC',
  StartTime: '01:42:07',
  EndDate: '2024.05.15',
  EndTime: '01:52:10',
  Link: 'https://www.chess.com/game/live/1',
};
const [START, END] = ['2024-05-15T01:42:07', '2024-05-15T01:52:10'];

/** Each record comes twice, since what the two have become must still be known as either. */
async function stored(games) {
  await library.write(() => {
    library.run(query.deleteFrom('games'));
    for (const game of [...games, ...games]) storeGame(library, game);
  });
  return { times: gamesListed(library).map(({ playedAt }) => playedAt), pairs: countPairs(library) };
}

test.each([
  ['a download and the API', PACIFIC, API, START],
  ['an end and a start', PACIFIC, UTC, START],
  ['an end and a day in UTC', PACIFIC, { UTCDate: '2024.05.15' }, END],
  ['two downloads', PACIFIC, { ...MAY_15, EndTime: '1:52:10 GMT+0000' }, END],
  ['a download and its date', PACIFIC, MAY_14, END],
  ['a start with a zone', { ...MAY_14, Time: '18:42:07', TimeZone: 'America/Los_Angeles' }, UTC, START],
  ['a start without one', { ...MAY_14, StartTime: '18:42:07' }, UTC, START],
  ['an end without one', { ...MAY_14, EndTime: '18:52:10' }, API, START],
  ['an end without one, on the same date', { ...MAY_15, EndTime: '03:52:10' }, API, START],
  ["a long game's local date", { ...MAY_14, plies: 30 }, { ...UTC, plies: 30 }, START],
  [
    'the turn of a year',
    { Date: '2023.12.31', EndTime: '18:52:10 PST' },
    { UTCDate: '2024.01.01', UTCTime: '02:42:07' },
    '2024-01-01T02:42:07',
  ],
])('%s are one game', async (_, first, second, playedAt) => {
  const games = [first, second].map(recordOf);
  for (const order of [games, games.toReversed()]) expect(await stored(order)).toEqual({ times: [playedAt], pairs: 0 });
  expect(distinctGames(games.map((game) => ({ game, analysis: analysisOf([0]) })))).toHaveLength(1);
});

test.each([
  ['the same time on two days', PACIFIC, { ...PACIFIC, ...MAY_15 }, 0],
  ['another end', { ...PACIFIC, EndTime: '18:59:41 PDT' }, API, 0],
  ['two local dates', MAY_14, MAY_15, 0],
  ['a date that no zone explains', MAY_14, { ...UTC, UTCTime: '15:00:00' }, 0],
  ["a short game's local date", MAY_14, UTC, 1],
])('%s are two games', async (_, first, second, pairs) => {
  const found = await stored([first, second].map(recordOf));
  expect([found.times.length, found.pairs]).toEqual([2, pairs]);
});
