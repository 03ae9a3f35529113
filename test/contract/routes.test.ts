// The routes of docs/reference/routes.md. One library serves throughout, so the tests that change it come last.
import { zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pgnOf } from '../support/games.ts';
import { FAKE_ENGINE, newFolder, serve, stopAll } from '../support/program.ts';
import { chesscomGame, lichessGameOf, startSites } from '../support/sites.ts';
import { apiAt } from './api.ts';
import { csvShapeOf } from './csv.ts';
import {
  BARE_PGN,
  EARLY_GAMES_UNTIL,
  FAULTY_PGN,
  PUPIL_PGN,
  STUDENT_GAMES,
  STUDENT_PGN,
  UNSCORED_PGN,
} from './games.ts';
import { released } from './released.ts';

const { expectKept, expectShapeKept } = released('routes');
const NO_SUCH_GAME = '0123456789abcdef';
const IN_DOUBT = Buffer.from(pgnOf({ White: 'Èâàíîâ' }), 'latin1');
const AS_PUPIL = { player: 'Pupil' };

let sites, server, own, sample, imported, failed;
/** Game ids. */
let mated, missedMate, bare, unscored, scored, noted, sampled;

const firstGame = async (api, query = {}) => (await api.get('games', query)).games[0].id;
const gamesInPgn = ({ text }) => text.match(/^\[Event /gm)?.length ?? 0;

async function pausedServer(options) {
  const started = await serve(newFolder(), options);
  await apiAt(started, 'own').post('settings', { paused: true });
  return started;
}

/** What a server says of a game that its engine failed on. */
async function failToAnalyse() {
  const paused = await pausedServer({ args: ['--engine', FAKE_ENGINE], env: { FAKE_FAULT: 'exit' } });
  const api = apiAt(paused, 'own');
  await api.post('import', UNSCORED_PGN);
  const id = await firstGame(api);
  const failure = await api.post('game/analyse', { id, effort: 'quick' }, { status: 500 });
  const replies = { failure, games: await api.get('games'), game: await api.get('game', { id }) };
  await paused.stop();
  return replies;
}

async function fillLibrary() {
  sites = await startSites({
    user: 'Online',
    lichess: [1, 2, 40, 41, 42].map((day) => lichessGameOf('Online', 'Rival', day)),
    others: { onlime: [lichessGameOf('Onlime', 'Rival', 50)], onlino: [lichessGameOf('Onlino', 'Rival', 51)] },
    months: {
      '2022-01': [
        { ...chesscomGame(1, '2022-01'), pgn: UNSCORED_PGN.replace('Latecomer', 'Online').replaceAll('*', '1-0') },
      ],
    },
  });
  server = await pausedServer({ env: sites.env });
  [own, sample] = [apiAt(server, 'own'), apiAt(server, 'sample')];
  imported = await own.post('import', STUDENT_PGN + PUPIL_PGN + BARE_PGN + FAULTY_PGN + UNSCORED_PGN, {
    query: { name: 'club.pgn', useEvals: true },
  });
  [mated, missedMate, bare, unscored, scored, noted] = await Promise.all(
    ['Tutor', 'Dozer', 'Loner', 'Latecomer', 'Rival 0', 'Sloppy'].map((player) => firstGame(own, { player })),
  );
  sampled = await firstGame(sample, { sort: 'length', ascending: true });
  for (const id of [mated, missedMate]) await own.post('game/analyse', { id, effort: 'quick' });
}

beforeAll(async () => {
  [failed] = await Promise.all([failToAnalyse(), fillLibrary()]);
});

afterAll(() => {
  stopAll();
  sites.close();
});

describe('games', () => {
  test('POST import', async () => {
    const again = await own.post('import', BARE_PGN);
    const inDoubt = await own.post(
      'import',
      Buffer.from(zipSync({ 'a.pgn': IN_DOUBT, 'b.pgn': Buffer.from(BARE_PGN) })),
    );
    expectKept('POST import', imported, again, inDoubt);
    expect([imported.skipped[0].file, imported.gameId]).toEqual(['club.pgn', null]);
    expect(again).toMatchObject({ imported: 0, duplicates: 1, gameId: bare });
  });

  test('GET games', async () => {
    const [everyone, usual] = [await own.get('games', { everyone: true, limit: 200 }), await own.get('games')];
    const listed = await own.get('games', { list: 'grades/draw' });
    expectKept('GET games', everyone, usual, listed, failed.games, await sample.get('games'));
    expect([everyone.games.length, usual.total, usual.games.length]).toEqual([imported.imported, STUDENT_GAMES, 50]);
    expect(listed.total).toBe(22);
  });

  test('GET games, a page at a time', async () => {
    const { games } = await own.get('games', { ascending: true, offset: 3, limit: 2 });
    expect(games.map(({ black }) => black)).toEqual(['Rival 3', 'Rival 4']);
  });

  test.each([
    ['date', 'Student', (game) => game.playedAt],
    ['accuracy', 'Student', (game) => game.accuracy.white],
    ['length', 'Nobody', (game) => game.plies],
    ['opponent', 'Student', (game) => game.black],
    ['opening', 'Student', (game) => game.opening.name],
  ])('GET games by %s', async (sort, player, keyOf) => {
    const keys = (await own.get('games', { sort, player, ascending: true })).games.map(keyOf);
    expect(keys).toEqual(keys.toSorted((a, b) => Number(a > b) - Number(a < b)));
    expect(keys[0]).not.toBe(keys.at(-1));
  });

  test('GET game', async () => {
    const replies = await Promise.all([mated, missedMate, bare, unscored, scored].map((id) => own.get('game', { id })));
    expectKept(
      'GET game',
      ...replies,
      await own.get('game', { id: noted }),
      failed.game,
      await sample.get('game', { id: sampled }),
    );
    expect(replies.map(({ review }) => review?.effort)).toEqual(['quick', 'quick', 'file', undefined, 'file']);
    expect((await own.get('game', { id: mated, player: 'Tutor' })).summary.color).toBe('black');
    expect((await own.get('game', { id: scored, everyone: true })).summary.color).toBe(null);
  });
});

describe('filters', () => {
  test.each([
    [{ player: 'pupil' }, 2],
    [{ since: '2024-03-21' }, 10],
    [{ until: '2024-01' }, 31],
    [{ speed: 'bullet,classical,daily,unknown' }, 0],
    [{ color: 'black' }, 0],
    [{ result: 'draw' }, 22],
    [{ opening: 'sicilian' }, 30],
    [{ search: 'rival 8' }, 11],
    [{ rated: false }, 18],
    [{ last: 7 }, 7],
  ])('%o leaves %i games in games, patterns and export', async (query, games) => {
    expect((await own.get('games', query)).total).toBe(games);
    expect((await own.get('patterns', query)).report.games).toBe(games);
    const rows = (await own.download('export', { ...query, format: 'csv' })).text.trimEnd().split('\n');
    expect(rows.length - 1).toBe(games);
  });

  test.each([
    [{ speed: 'blitz' }, 45],
    [{ speed: 'blitz,rapid' }, STUDENT_GAMES],
    [{ color: 'white' }, STUDENT_GAMES],
    [{ result: 'win' }, 45],
    [{ result: 'loss' }, 23],
    [{ rated: true }, 72],
  ])('%o leaves %i games', async (query, games) => {
    expect((await own.get('games', query)).total).toBe(games);
  });
});

test('GET patterns', async () => {
  const [student, pupil] = [await own.get('patterns'), await own.get('patterns', AS_PUPIL)];
  expectKept('GET patterns', student, pupil, await sample.get('patterns'));
  expect(student.report).toMatchObject({ player: 'Student', status: 'found', scale: 'centipawn' });
});

describe('downloads', () => {
  test('GET export', async () => {
    const pgn = await own.download('export', AS_PUPIL);
    expect([pgn.name, gamesInPgn(pgn)]).toEqual(['pawnprint-games.pgn', 2]);
    expect(gamesInPgn(await sample.download('export', { format: 'pgn', id: sampled }))).toBe(1);
    const json = await own.download('export', { format: 'json', id: mated });
    expect([json.name, JSON.parse(json.text).games]).toMatchObject(['pawnprint-games.json', [{ id: mated }]]);
  });

  test.each([
    ['csv', 'pawnprint-games.csv', {}],
    ['moves-csv', 'pawnprint-moves.csv', { until: EARLY_GAMES_UNTIL }],
  ])('GET export as %s', async (format, fileName, filter) => {
    const { name, text } = await own.download('export', { format, everyone: true, ...filter });
    expectShapeKept(`GET export?format=${format}`, csvShapeOf(text));
    expect(name).toBe(fileName);
  });

  test('POST export says which games it leaves out, and refuses if that is all of them', async () => {
    const some = await own.download('export', {}, { ids: [mated, missedMate, NO_SUCH_GAME] });
    expect([gamesInPgn(some), some.notes]).toEqual([2, expect.stringMatching(/^\S+%20\S+$/)]);
    expectKept('a failure', await own.post('export', { ids: [NO_SUCH_GAME] }, { status: 404 }));
  });

  test('GET report', async () => {
    const [two, one] = [await own.download('report', AS_PUPIL), await own.download('report', { ...AS_PUPIL, last: 1 })];
    expect([two.name, two.text]).toEqual([expect.stringMatching(/pupil.*\.html$/i), expect.stringContaining('<html')]);
    expect(one.text).not.toBe(two.text);
    expect((await sample.download('report', { last: 1 })).name).toMatch(/sampleplayer/i);
  });
});

describe('failures', () => {
  test.each([
    [400, 'games', { limit: 0 }],
    [400, 'patterns', { since: 'soon' }],
    [400, 'game', {}],
    [404, 'game', { id: NO_SUCH_GAME }],
    [404, 'patterns', { player: 'Stranger' }],
    [404, 'no-such-route', {}],
  ])('%i for GET %s %o', async (status, path, query) => {
    expectKept('a failure', await own.get(path, query, { status }), await sample.get(path, query, { status }));
  });

  test.each([
    ['import', BARE_PGN],
    ['import/address', { address: 'https://lichess.org/game0001' }],
    ['sync', { account: { site: 'lichess', user: 'Online' } }],
    ['restore', ''],
  ])('400 for POST %s to the sample', async (path, body) => {
    expect(await sample.post(path, body, { status: 400 })).toMatchObject({ code: 'sampleIsClosed' });
  });

  test('400 for a file whose encoding is in doubt, with its readings', async () => {
    const { readings } = await own.post('import', IN_DOUBT, { status: 400 });
    expect(readings).toContainEqual(expect.objectContaining({ encoding: 'windows-1251', text: 'Иванов' }));
  });

  test('401 without the secret', async () => {
    expectKept('a failure', await own.get('status', {}, { status: 401, headers: { Authorization: '' } }));
  });

  test("403 for another site's page", async () => {
    expectKept('a failure', await own.get('status', {}, { status: 403, headers: { origin: 'http://127.0.0.1:9' } }));
  });

  test('500 for an engine that fails', () => expectKept('a failure', failed.failure));
});

describe('changes', () => {
  async function statusWhen(api, isReached) {
    let status;
    const reached = async () => {
      status = await api.get('status');
      return isReached(status);
    };
    await expect.poll(reached, { interval: 20 }).toBeTruthy();
    return status;
  }

  async function sync(body) {
    expectKept('POST sync', await own.post('sync', body, { status: 202 }));
    await statusWhen(own, ({ isReceiving }) => !isReceiving);
    return (await own.get('arrivals')).arrivals[0].result.imported;
  }

  /** The status while a site has the sync waiting. */
  let waiting;

  test('POST import/address', async () => {
    sites.lichess.push(lichessGameOf('Online', 'Rival', 100));
    const reply = await own.post('import/address', { address: 'https://lichess.org/game0100' });
    expectKept('POST import/address', reply);
    sites.lichess.pop();
    expect((await own.get('game', { id: reply.gameId })).summary.url).toBe('https://lichess.org/game0100');
  });

  test('POST sync and sync/stop, and GET arrivals', async () => {
    const account = { site: 'lichess', user: 'Online', player: 'Pupil' };
    expect(await sync({ account, max: 1 })).toBe(1);
    expect(await sync({ account, since: '2025-02' })).toBe(2);
    expect(await sync({ account: { ...account, site: 'chesscom' } })).toBe(1);
    sites.lichess.push(lichessGameOf('Online', 'Rival', 43));
    expect(await sync({})).toBe(1);

    sites.faults.push(429);
    await own.post('sync', { account }, { status: 202 });
    waiting = await statusWhen(own, ({ syncs }) => syncs[0].message);
    const replies = [await own.post('sync/stop', { id: waiting.syncs[0].id }), await own.post('sync/stop', {})];
    expectKept('POST sync/stop', ...replies);
    expect(replies).toMatchObject([{ stopped: 1 }, { stopped: 0 }]);

    await own.post('import', '', { status: 400 });
    const reply = await own.get('arrivals');
    expectKept('GET arrivals', reply, await sample.get('arrivals'));
    expect(reply.arrivals[1]).toMatchObject({ isSync: true, isRunning: false, isStopped: true });
  });

  test('GET status', async () => {
    // The engine never answers, so progress stands still.
    const other = await pausedServer({ args: ['--engine', FAKE_ENGINE], env: { FAKE_FAULT: 'silence' } });
    const api = apiAt(other, 'own');
    const { gameId } = await api.post('import', BARE_PGN);
    await api.post('settings', { paused: false });
    const asking = api.post('game/analyse', { id: gameId, effort: 'deep' }).catch(() => {});
    const stalled = await statusWhen(api, ({ analysis, requested }) => analysis.progress && requested.length > 0);
    await Promise.all([other.stop(), asking]);

    for (const user of ['Onlime', 'Onlino']) await sync({ account: { site: 'lichess', user, isOwn: true } });
    const paused = await own.get('status');
    expectKept('GET status', stalled, waiting, paused, await sample.get('status'));
    expect([stalled.analysis.state, paused.analysis.state]).toEqual(['running', 'paused']);
    expect([paused.settings.player, paused.mistyped]).toEqual(['Onlino', 'Onlime']);
  });

  test('GET backup and POST restore', async () => {
    const [{ bytes }, { counts }] = [await own.download('backup'), await own.get('status')];
    await own.post('import', pgnOf({ White: 'Later' }));
    const reply = await own.post('restore', bytes);
    expectKept('POST restore', reply);
    expect(reply).toMatchObject({ games: counts.games, setAside: { games: counts.games + 1 } });
  });
});

// Last, since the server then drops the connection that a next request would use.
test('413 for a body of over a megabyte', async () => {
  expectKept('a failure', await own.post('sync', ' '.repeat(1_000_001), { status: 413 }));
});
