import { afterEach, beforeEach, expect, test } from 'vitest';
import { startApp, until } from '../../../test/support/app.ts';
import { lichessGame, lichessGameOf, startSites } from '../../../test/support/sites.ts';

const SHARED = lichessGameOf('Studnet', 'Student', 9);
let site;
let app;

beforeEach(async () => {
  const studnet = [SHARED, ...[5, 6, 7, 8].map((day) => lichessGameOf('Studnet', `other${day}`, day))];
  site = await startSites({
    lichess: [lichessGame(1), SHARED],
    others: { studnet, studen: [lichessGameOf('Studen', 'other', 3)] },
  });
  app = await startApp({ env: site.env });
});
afterEach(() => site.close());

const status = () => app.get('status');
const shown = async () => [(await app.get('names')).usual, (await status()).mistyped];
const begin = (user, isOwn = true) => app.post('sync', { account: { site: 'lichess', user, isOwn } });

async function fetchGames(...given) {
  await begin(...given);
  await until(async () => (await status()).isReceiving).toBe(false);
}

test('the right name takes over, and the other goes with all its games but the one between them', async () => {
  await fetchGames('studnet');
  await fetchGames('student');
  expect(await shown()).toEqual(['Student', 'Studnet']);
  expect((await app.get('arrivals')).arrivals[0].title).toBe('Student on Lichess');
  await app.post('players/remove', { name: 'Studnet', games: true });
  expect([await shown(), (await status()).counts.games]).toEqual([['Student', null], 2]);
  expect((await app.get('players')).players).toMatchObject([{ name: 'Student', accounts: [{ deleted: 0 }] }]);
});

test("the right name does not wait for the stranger's games, which still come if they are kept", async () => {
  site.faults.push({ after: 2, does: 'stall' });
  await begin('studnet');
  await until(async () => (await status()).counts.games).toBe(2);
  await fetchGames('student');
  expect(await shown()).toEqual(['Student', 'Studnet']);
  await app.post('sync/keep', {});
  expect([await shown(), (await status()).counts.games]).toEqual([['Student', null], 6]);
});

test.each([
  ['players/remove', { name: 'Studnet', games: true }],
  ['sync/keep', {}],
])('of two slips, the second is offered after %s', async (route, body) => {
  for (const user of ['studnet', 'studen', 'student']) await fetchGames(user);
  expect(await shown()).toEqual(['Student', 'Studnet']);
  await app.post(route, body);
  expect(await shown()).toEqual(['Student', 'Studen']);
  await app.post('sync/keep', {});
  expect(await shown()).toEqual(['Student', null]);
});

test("an opponent's account and a name that does not exist change nothing", async () => {
  await fetchGames('student');
  await fetchGames('studnet', false);
  await fetchGames('nobody');
  expect(await shown()).toEqual(['Student', null]);
});

test('a player whom the user has given more is not taken for a slip', async () => {
  await fetchGames('student');
  await app.post('players/add', { name: 'Student', aliases: ['Roth, Ada'] });
  await fetchGames('studnet');
  expect(await shown()).toEqual(['Studnet', null]);
});
