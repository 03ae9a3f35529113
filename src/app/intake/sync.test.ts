import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { until } from '../../../test/support/app.ts';
import { pgnOf } from '../../../test/support/games.ts';
import { newFile } from '../../../test/support/program.ts';
import { countsIn, folderWithLibrary, sessionIn } from '../../../test/support/session.ts';
import { chesscomGame, lichessGame, startSites } from '../../../test/support/sites.ts';
import { saying } from '../../../test/support/words.ts';
import { inputsAt } from '../../node/files.ts';
import { countGames } from '../../store/listing.ts';
import { loadRoster } from '../../store/roster.ts';
import { addPlayer, removeName } from '../players/roster.ts';
import { importGames } from './import.ts';
import { knownAccounts, syncAccounts } from './sync.ts';

const pauses = { tooMany: 1, unavailable: 1, broken: 1, stall: 123_456 };
const THIS_MONTH = new Date().toISOString().slice(0, 7);
let site;
let session;
let library;

beforeEach(async () => {
  site = await startSites({
    lichess: Array.from({ length: 60 }, (_, index) => lichessGame(index + 1)),
    months: {
      '2024-11': [],
      '2025-01': [chesscomGame(1, '2025-01', 10), chesscomGame(2, '2025-01', 20)],
      '2025-02': [chesscomGame(3, '2025-02')],
      [THIS_MONTH]: [chesscomGame(4, THIS_MONTH)],
    },
  });
  session = await sessionIn(folderWithLibrary(), site.env);
  library = session.library;
});
afterEach(() => {
  site.close();
  library.close();
});

const sync = (name, request = {}, user = 'Student') =>
  syncAccounts(session, [{ site: name, user }], { pauses, ...request });
const stored = () => countsIn(library).games;

describe('Lichess', () => {
  test('a second sync asks only for the last two weeks, and finds a game that ended late', async () => {
    const [late] = site.lichess.splice(54, 1);
    expect(await sync('lichess')).toMatchObject({ imported: 59, duplicates: 0, failed: [] });
    site.lichess.push(late, lichessGame(61));
    expect(await sync('lichess')).toMatchObject({ imported: 2, duplicates: 13 });
  });

  test('an unfinished game is fetched once it has ended, however old', async () => {
    site.lichess[2] = lichessGame(3, { status: 'started', winner: undefined, moves: 'f3' });
    expect((await sync('lichess')).imported).toBe(59);
    site.lichess[2] = lichessGame(3);
    expect((await sync('lichess')).imported).toBe(1);
  });

  /** Each stream stalls after so many games, and `end` ends it once they are stored. */
  async function syncInParts(parts, end, request) {
    site.faults.unshift(...parts.map((after) => ({ after, does: 'stall' })));
    const syncing = sync('lichess', request);
    let games = 0;
    for (const [index, part] of parts.entries()) {
      // A stream that is taken up again begins with the last game that came.
      games += index === 0 ? part : part - 1;
      await until(stored).toBe(games);
      end();
    }
    return syncing;
  }
  const WHOLE = { imported: 60, duplicates: 0, skipped: [], failed: [] };

  test('a cut stream loses nothing', async () => {
    const onWait = vi.fn();
    expect(await syncInParts([7, 9, 5, 5], site.cut, { onWait })).toMatchObject(WHOLE);
    expect(onWait).toHaveBeenCalledTimes(4);
  });

  test('a stall loses nothing', async () => {
    const [onWait, timers] = [vi.fn(), vi.spyOn(globalThis, 'setTimeout')];
    onTestFinished(() => timers.mockRestore());
    const runOutOfTime = () => timers.mock.calls.findLast(([, ms]) => ms === pauses.stall)[0]();
    expect(await syncInParts([7], runOutOfTime, { onWait })).toMatchObject(WHOLE);
    expect(onWait.mock.calls.map(([{ code }]) => code)).toEqual(['siteStalled']);
  });

  test('429 and 503 lose nothing', async () => {
    site.faults.push(429, 503);
    const onWait = vi.fn();
    expect(await sync('lichess', { onWait })).toMatchObject(WHOLE);
    expect(onWait).toHaveBeenCalledTimes(2);
  });

  test('a sync that gives up keeps what came, and the next fetches the rest', async () => {
    site.faults.push(503, 503);
    expect(await syncInParts([30], site.cut)).toMatchObject({ imported: 30, failed: [{ kind: 'offline' }] });
    expect((await sync('lichess')).imported).toBe(30);
    expect(loadRoster(library)[0].accounts).toMatchObject([{ failure: null }]);
  });

  test('max takes the newest, and since is remembered until another is given', async () => {
    expect((await sync('lichess', { max: 5, since: '2025-02' })).imported).toBe(5);
    expect(countGames(library, { player: null, filter: { since: '2025-02-25' } }).games).toBe(5);
    expect((await sync('lichess')).imported).toBe(24);
    expect((await sync('lichess', { since: '2024' })).imported).toBe(31);
  });

  test('two games of the same millisecond both arrive, even across a stop', async () => {
    site.lichess = [lichessGame(1), lichessGame(1, { id: 'twingame' }), lichessGame(40)];
    await sync('lichess', { max: 2 });
    await sync('lichess');
    expect(stored()).toBe(3);
  });

  test('a game from a file and from a sync is one game', async () => {
    const file = newFile('a.pgn', pgnOf({ White: 'student', Black: 'rival1', Site: 'https://lichess.org/game0001' }));
    await importGames(session, inputsAt([file]));
    expect(await sync('lichess')).toMatchObject({ imported: 59, duplicates: 1 });
  });

  test('the token is sent, and never shown', async () => {
    session = await sessionIn(session.folder, { ...site.env, PAWNPRINT_LICHESS_TOKEN: 'lip_secret' });
    site.faults.push(401);
    const result = await sync('lichess');
    expect(site.requests[0].headers).toMatchObject({
      authorization: 'Bearer lip_secret',
      'user-agent': expect.stringMatching(/^Pawnprint/),
    });
    expect(result.failed[0].reason).toEqual(saying('lichessTokenRefused'));
    expect(JSON.stringify(result)).not.toContain('secret');
  });

  test('no text of the user goes into the agent, which Lichess searches for words like "curl"', async () => {
    session = await sessionIn(session.folder, { ...site.env, PAWNPRINT_CONTACT: 'curly at the club' });
    await sync('lichess', {}, 'curly_knight');
    expect(site.requests[0].path).toContain('curly_knight');
    expect(site.requests.filter(({ headers }) => /curl/.test(headers['user-agent']))).toEqual([]);
  });

  test.each(['aborted', 'noStart'])('a game that ends as %s is not stored', async (status) => {
    site.lichess = [lichessGame(1), lichessGame(2, { status, winner: undefined, moves: 'e4' })];
    expect(await sync('lichess')).toMatchObject({ imported: 1, skipped: [{ code: 'gameAborted' }] });
  });

  test('a 404 for a user who exists is a refusal', async () => {
    site.faults.push(404);
    expect((await sync('lichess')).failed).toMatchObject([{ kind: 'refused' }]);
  });
});

describe('Chess.com', () => {
  test('finished months are fetched once, and the current one only if it changed', async () => {
    session = await sessionIn(session.folder, { ...site.env, PAWNPRINT_CONTACT: 'me at the club' });
    expect((await sync('chesscom')).imported).toBe(4);
    expect(site.requests[0].headers['user-agent']).toMatch(/Pawnprint\/.*Student.*me at the club/);
    site.requests.length = 0;
    expect(await sync('chesscom')).toMatchObject({ imported: 0, duplicates: 0 });
    expect(site.requests).toHaveLength(2);
    site.months[THIS_MONTH].push(chesscomGame(5, THIS_MONTH));
    expect((await sync('chesscom')).imported).toBe(1);
  });

  test('one bad month is listed and fetched next time; a gone one is never asked for again', async () => {
    site.failing = { '2025/02': 500, '2024/11': 410 };
    expect(await sync('chesscom')).toMatchObject({
      imported: 3,
      skipped: [],
      notes: [{ code: 'chesscomMonthMissed' }],
    });
    expect(loadRoster(library)[0].accounts[0].failure).toMatchObject({
      code: 'chesscomIncomplete',
      months: 1,
      missed: ['2025-02'],
    });
    site.failing = {};
    expect((await sync('chesscom')).imported).toBe(1);
    expect(site.requests.filter(({ path }) => path.endsWith('2024/11'))).toHaveLength(1);
  });

  test('a month taken in part is completed later, whatever dates came between', async () => {
    for (const since of ['2025-01-15', '2025-03', '2024']) await sync('chesscom', { since });
    expect(stored()).toBe(4);
  });

  test('since and max leave the rest for later', async () => {
    expect((await sync('chesscom', { since: '2025-01-15', max: 2 })).imported).toBe(2);
    expect((await sync('chesscom')).imported).toBe(1);
    expect((await sync('chesscom', { since: '2020' })).imported).toBe(1);
  });
});

test.each(['lichess', 'chesscom'])(
  '%s: no such user, refused and offline are told apart, and leave no account',
  async (name) => {
    const kinds = [(await sync(name, {}, 'nobody')).failed[0].kind];
    site.faults.push(403);
    kinds.push((await sync(name)).failed[0].kind);
    site.close();
    kinds.push((await sync(name)).failed[0].kind);
    expect(kinds).toEqual(['notFound', 'refused', 'offline']);
    expect(loadRoster(library)).toEqual([]);
  },
);

test('one name on both sites is one player, and one sync serves all accounts', async () => {
  await sync('lichess', { max: 1 });
  await sync('chesscom', { max: 1 });
  await syncAccounts(session, knownAccounts(session), { pauses });
  expect(stored()).toBe(64);
  expect(loadRoster(library)).toMatchObject([
    { name: 'Student', accounts: [{ site: 'chesscom' }, { site: 'lichess' }] },
  ]);
});

test.each(['lichess', 'chesscom'])(
  "%s: a name gets the site's capitals, also one stored without them",
  async (name) => {
    const spellings = () =>
      loadRoster(library).flatMap((entry) =>
        [entry, ...entry.claims].map((each) => each.name).concat(entry.accounts[0].user),
      );
    await sync(name, { max: 1 }, 'student');
    expect(new Set(spellings())).toEqual(new Set(['Student']));
    await sync(name, {}, 'STUDENT');
    await removeName(session, 'Student');
    await addPlayer(session, 'student', { [name]: ['student'] });
    expect(await syncAccounts(session, knownAccounts(session), { pauses })).toMatchObject({ imported: 0, failed: [] });
    expect(new Set(spellings())).toEqual(new Set(['Student']));
  },
);

test("a player's own name is not changed with their account's", async () => {
  await syncAccounts(session, [{ site: 'lichess', user: 'student', player: 'ada' }], { pauses, max: 1 });
  expect(loadRoster(library)).toMatchObject([{ name: 'ada', accounts: [{ user: 'Student' }] }]);
});

test.each(['lichess', 'chesscom'])('%s: a busy network is waited for, however long, with the reason', async (name) => {
  const waits = [];
  site.faults.push(503, 500, ...Array(20).fill(429));
  const { imported, failed } = await sync(name, { max: 2, onWait: (notice) => waits.push(notice) });
  expect([imported, failed, waits.length]).toEqual([2, [], 22]);
  expect(waits.at(-1)).toMatchObject({ code: 'tooManyRequests', retryInSeconds: 1 });
});
