import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { startApp, until } from '../../../test/support/app.ts';
import { chesscomGame, lichessGame, startSites } from '../../../test/support/sites.ts';
import { saying } from '../../../test/support/words.ts';

let site;
let app;

beforeEach(async () => {
  site = await startSites({
    lichess: Array.from({ length: 40 }, (_, index) => lichessGame(index + 1)),
    months: {
      '2025-01': [chesscomGame(1, '2025-01', 10), chesscomGame(2, '2025-01', 20)],
      '2025-02': [chesscomGame(3, '2025-02')],
    },
  });
  app = await startApp({ env: site.env });
});
afterEach(() => site.close());

const status = () => app.get('status');
const stored = async () => (await status()).counts.games;
const accountOn = (name, user = 'Student') => ({ site: name, user });
const accounts = async () => (await app.get('players')).players.flatMap((player) => player.accounts);

async function outcome() {
  await until(async () => (await status()).isReceiving).toBe(false);
  return (await app.get('arrivals')).arrivals[0];
}

async function sync(request) {
  expect(await app.post('sync', request)).toEqual({});
  return outcome();
}

async function stallAfter(games, request) {
  site.faults.push({ after: games, does: 'stall' });
  await app.post('sync', { account: accountOn('lichess'), ...request });
  await until(stored).toBe(games);
}

describe.each([
  { name: 'lichess', all: 40, since: '2025-02-01', newer: 9, later: () => site.lichess.push(lichessGame(50)) },
  {
    name: 'chesscom',
    all: 3,
    since: '2025-01-15',
    newer: 2,
    later: () => site.months['2025-02'].push(chesscomGame(4, '2025-02', 20)),
  },
])('what a sync of $name remembers', ({ name, all, since, newer, later }) => {
  const account = accountOn(name);

  test('"played since" is shown, is told by the next sync, and can be cleared', async () => {
    await sync({ account, since });
    expect(await accounts()).toMatchObject([{ since, bounds: expect.stringMatching(/\d+ \w+ 2025/) }]);
    expect((await sync({})).result).toMatchObject({ imported: 0, notes: [{ code: 'olderLeftOut' }] });
    expect((await sync({ account, all: true })).result).toMatchObject({ imported: all - newer, notes: [] });
    expect(await accounts()).toMatchObject([{ since: null, bounds: null }]);
  });

  test('"at most" holds: later syncs bring new games and no older ones', async () => {
    await sync({ account, max: 1 });
    later();
    expect((await sync({})).result).toMatchObject({ imported: 1, notes: [{ code: 'olderLeftOut' }] });
    expect(await accounts()).toMatchObject([{ max: 1, bounds: expect.stringMatching(/\d+ February 2025.* 1 /) }]);
    await sync({ account, all: true });
    expect(await stored()).toBe(all + 1);
  });

  test('deleted games, recent or old, stay deleted until they are asked for', async () => {
    await sync({ account });
    const { games } = await app.get('games');
    await app.post('games/delete', { ids: [games[0].id, games.at(-1).id] });
    later();
    await sync({ account, all: true });
    expect([await stored(), await accounts()]).toMatchObject([all - 1, [{ deleted: 2 }]]);
    expect((await sync({ account, deleted: true })).result.imported).toBe(2);
    expect(await accounts()).toMatchObject([{ deleted: 0 }]);
  });
});

test('asking for deleted games does not bring the older ones that were left out', async () => {
  await sync({ account: accountOn('lichess'), max: 3 });
  await app.post('games/delete', { ids: [(await app.get('games')).games[1].id] });
  await sync({ account: accountOn('lichess'), deleted: true });
  expect([await stored(), await accounts()]).toMatchObject([3, [{ max: 3 }]]);
});

test('a sync is in the status, stops, does not start again unasked, and goes on when asked', async () => {
  await stallAfter(7);
  const { syncs } = await status();
  expect(syncs).toMatchObject([{ title: 'Student on Lichess', games: 7 }]);
  expect(await app.post('sync/stop', { id: syncs[0].id })).toEqual({ stopped: 1 });
  expect(await outcome()).toMatchObject({
    isStopped: true,
    result: { imported: 7 },
    message: saying('syncStopped'),
  });
  expect(await accounts()).toMatchObject([{ isStopped: true, failure: null }]);
  expect(await app.post('home/sync')).toEqual({ started: false });
  expect((await sync({})).result.imported).toBe(33);
  expect(await accounts()).toMatchObject([{ isStopped: false }]);
});

test('a sync goes on after a restart, with what was asked for', async () => {
  await stallAfter(7, { max: 12 });
  app.close();
  app = await startApp({ folder: app.folder, env: site.env });
  expect(await outcome()).toMatchObject({ title: 'Student on Lichess', isResumed: true, result: { imported: 5 } });
  app.close();
  app = await startApp({ folder: app.folder, env: site.env });
  expect([await outcome(), await stored()]).toEqual([undefined, 12]);
});

test('removing a player ends their sync, and does not bring them back', async () => {
  await stallAfter(7);
  await app.post('players/remove', { name: 'Student' });
  expect((await outcome()).message).toEqual(saying('syncStopped'));
  expect([await stored(), await app.get('players')]).toMatchObject([7, { players: [] }]);
});

test('Chess.com does not wait while Lichess does', async () => {
  site.faults.push(429);
  await app.post('sync', { account: accountOn('lichess') });
  await until(async () => (await status()).syncs[0].message).toMatch(/Lichess/);
  await app.post('sync', { account: accountOn('chesscom') });
  await until(async () => [await stored(), (await status()).syncs.map(({ title }) => title)]).toEqual([
    3,
    ['Student on Lichess'],
  ]);
  expect(await app.post('sync/stop')).toEqual({ stopped: 1 });
});

test('a failure names its account', async () => {
  await app.post('players/add', { name: 'Anna', lichess: ['Student'], chesscom: ['anna_b'] });
  await app.post('players/add', { name: 'Ben', lichess: ['ben_c'] });
  const { message, result } = await sync({});
  expect(message).toContain('anna_b on Chess.com: ');
  expect(message).toContain('ben_c on Lichess: ');
  expect(result.imported).toBe(40);
});

test('the same request twice is one sync', async () => {
  await stallAfter(7);
  await app.post('sync', { account: accountOn('lichess') });
  expect((await app.get('arrivals')).arrivals).toMatchObject([{ isRunning: true }]);
});

test("a clock that runs ahead loses none of Chess.com's later games", async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2025-04-10') });
  await sync({ account: accountOn('chesscom') }).finally(vi.useRealTimers);
  site.months['2025-02'].push(chesscomGame(4, '2025-02', 27));
  expect((await sync({})).result.imported).toBe(1);
});
