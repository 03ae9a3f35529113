// One server and one library throughout, so the tests that change it come last.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FAKE_ENGINE, newFolder, serve, stopAll } from '../support/program.ts';
import { chesscomGame, lichessGame, startSites } from '../support/sites.ts';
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
const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
/** `2. g4` in Pupil's games. */
const BLUNDER_PLY = 2;
const AS_PUPIL = { player: 'Pupil' };

let sites, server, own, sample, namesWhenEmpty, imported, analysed, failed;
/** Game ids. */
let mated, missedMate, bare, unscored, scored, sampled;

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
  const players = { white: { user: { name: 'Online' } }, black: { user: { name: 'Rival' } } };
  sites = await startSites({
    user: 'Online',
    lichess: [1, 2, 40, 41, 42].map((day) => lichessGame(day, { players })),
    months: {
      '2022-01': [
        { ...chesscomGame(1, '2022-01'), pgn: UNSCORED_PGN.replace('Latecomer', 'Online').replaceAll('*', '1-0') },
      ],
    },
  });
  server = await pausedServer({ env: sites.env });
  [own, sample] = [apiAt(server, 'own'), apiAt(server, 'sample')];
  namesWhenEmpty = await own.get('names');
  imported = await own.post('import', STUDENT_PGN + PUPIL_PGN + BARE_PGN + FAULTY_PGN + UNSCORED_PGN, {
    query: { name: 'club.pgn', useEvals: true },
  });
  [mated, missedMate, bare, unscored, scored] = await Promise.all(
    ['Tutor', 'Dozer', 'Loner', 'Latecomer', 'Rival 0'].map((player) => firstGame(own, { player })),
  );
  sampled = await firstGame(sample, { sort: 'length', ascending: true });
  analysed = await Promise.all([
    own.post('game/analyse', { id: mated, effort: 'quick' }),
    own.post('game/analyse', { id: missedMate, effort: 'quick' }),
    sample.post('game/analyse', { id: sampled, effort: 'quick' }),
  ]);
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
    expectKept('POST import', imported, again);
    expect([imported.skipped[0].file, again.imported, again.duplicates]).toEqual(['club.pgn', 0, 1]);
  });

  test('GET games', async () => {
    const [everyone, usual] = [await own.get('games', { everyone: true, limit: 200 }), await own.get('games')];
    expectKept('GET games', everyone, usual, failed.games, await sample.get('games'));
    expect([everyone.games.length, usual.total, usual.games.length]).toEqual([imported.imported, STUDENT_GAMES, 50]);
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

  test('GET game, after POST game/analyse', async () => {
    const replies = await Promise.all([mated, missedMate, bare, unscored, scored].map((id) => own.get('game', { id })));
    expectKept('GET game', ...replies, failed.game, await sample.get('game', { id: sampled }));
    expectKept('POST game/analyse', ...analysed);
    expect(replies.map(({ review }) => review?.effort)).toEqual(['quick', 'quick', 'file', undefined, 'file']);
    expect((await own.get('game', { id: mated, player: 'Tutor' })).summary.color).toBe('black');
    expect((await own.get('game', { id: scored, everyone: true })).summary.color).toBe(null);
  });

  test('POST lines', async () => {
    const mate = await own.post('lines', { fen: START, moves: ['f2f3', 'e7e5', 'g2g4'], effort: 'glance' });
    const over = await sample.post('lines', { fen: START, moves: ['f2f3', 'e7e5', 'g2g4', 'd8h4'], effort: 'look' });
    expectKept('POST lines', mate, over);
    expect([mate.lines[0].score, mate.lines[0].san, over.lines]).toEqual([{ mate: -1 }, ['Qh4#'], []]);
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

describe('findings', () => {
  test('GET patterns', async () => {
    const [student, pupil] = [await own.get('patterns'), await own.get('patterns', AS_PUPIL)];
    expectKept('GET patterns', student, pupil, await sample.get('patterns'));
    expect(student.report).toMatchObject({ player: 'Student', status: 'found', scale: 'centipawn' });
  });

  test('GET moves', async () => {
    const reply = await own.get('moves', { refs: `${mated}:${BLUNDER_PLY},${scored}:0` });
    expectKept('GET moves', reply, await sample.get('moves', { refs: `${sampled}:0` }));
    expect(reply.moves.map(({ san }) => san)).toEqual(['g4', 'e4']);
  });
});

describe('downloads', () => {
  test('GET export', async () => {
    const pgn = await own.download('export', { last: 2 });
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

  test('GET report', async () => {
    const [six, five] = [await own.download('report', { last: 6 }), await own.download('report', { last: 5 })];
    expect(six).toEqual({ name: expect.stringMatching(/student.*\.html$/i), text: expect.stringContaining('<html') });
    expect(five.text).not.toBe(six.text);
    expect((await own.download('report', AS_PUPIL)).name).toMatch(/pupil/i);
    expect((await sample.download('report')).name).toMatch(/sampleplayer/i);
  });

  test('GET train/study', async () => {
    const chapters = async (query) => gamesInPgn(await own.download('train/study', query));
    expect(await chapters({ refs: `${mated}:${BLUNDER_PLY}` })).toBe(1);
    expect((await own.download('train/study', { ...AS_PUPIL, game: mated })).text).toContain('g4');
    expect(await chapters({ player: 'Tutor', game: scored })).toBeGreaterThan(0);
    expect([await chapters(AS_PUPIL), await chapters({ ...AS_PUPIL, color: 'black' })].map(Boolean)).toEqual([
      true,
      false,
    ]);
    expect((await sample.download('train/study')).name).toBe('pawnprint-study.pgn');
  });
});

test('training', async () => {
  const query = { ...AS_PUPIL, refs: `${mated}:${BLUNDER_PLY}` };
  const next = (seen = []) => own.post('train/next', { seen }, { query });
  const unasked = await own.get('train/deck', AS_PUPIL);
  const fresh = await next();
  const { id, puzzle } = fresh.card;

  const tryMove = (move) => own.post('train/try', { id, move }, { query: AS_PUPIL });
  const [right, wrong] = [await tryMove(puzzle.solution.line[0]), await tryMove('g2g4')];
  expectKept('POST train/try', right, wrong);
  expect([puzzle.san, right.isRight, wrong.isRight]).toEqual(['g4', true, false]);

  const decks = [];
  for (const attempt of ['wrong', 'hinted', 'right']) {
    decks.push(await own.post('train/attempt', { id, attempt }, { query: AS_PUPIL }));
  }
  expectKept('POST train/attempt', ...decks);
  const byGame = await own.get('train/deck', { game: mated });
  expectKept('GET train/deck', unasked, byGame, await sample.get('train/deck'));
  expect([unasked, decks[0], byGame, await own.get('train/deck')].map((deck) => deck.scheduled)).toEqual([0, 1, 1, 0]);

  const [again, seen] = [await next(), await next([id])];
  const filteredOut = await sample.post('train/next', { seen: [] }, { query: { until: '1999' } });
  const wholeGame = await own.post('train/next', { seen: [] }, { query: { ...AS_PUPIL, game: unscored } });
  expectKept('POST train/next', fresh, again, seen, filteredOut);
  expect([again.card.id, seen.card, filteredOut.card, wholeGame.card]).toEqual([id, null, null, null]);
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
    [400, 'settings', 'not JSON'],
    [400, 'settings', { effort: 'endless' }],
    [400, 'lines', { fen: START, moves: ['e2e5'], effort: 'glance' }],
    [400, 'train/try', {}],
    [400, 'train/attempt', {}],
    [404, 'train/try', { id: 'no such card', move: 'e2e4' }],
    [404, 'train/attempt', { id: 'no such card', attempt: 'right' }],
    [404, 'game/analyse', { id: NO_SUCH_GAME, effort: 'standard' }],
    [404, 'game/analyse', { id: NO_SUCH_GAME, effort: 'deep' }],
    [404, 'players/remove', { name: 'Stranger' }],
  ])('%i for POST %s %o', async (status, path, body) => {
    expectKept('a failure', await own.post(path, body, { status }), await sample.post(path, body, { status }));
  });

  test('400 for adding games to the sample', async () => {
    expectKept('a failure', await sample.post('import', BARE_PGN, { status: 400 }));
    expectKept(
      'a failure',
      await sample.post('sync', { account: { site: 'lichess', user: 'Online' } }, { status: 400 }),
    );
  });

  test("403 for another site's page", async () => {
    expectKept('a failure', await own.get('status', {}, { status: 403, headers: { origin: 'http://127.0.0.1:9' } }));
  });

  test('413 for a body of over a megabyte', async () => {
    expectKept('a failure', await own.post('games/delete', ' '.repeat(1_000_001), { status: 413 }));
  });

  test('500 for an engine that fails', () => expectKept('a failure', failed.failure));
});

describe('changes', () => {
  async function sync(body) {
    expectKept('POST sync', await own.post('sync', body, { status: 202 }));
    await expect.poll(async () => (await own.get('status')).isReceiving, { interval: 20 }).toBe(false);
    return (await own.get('arrivals')).arrivals[0].result.imported;
  }

  test('POST sync and GET arrivals', async () => {
    const account = { site: 'lichess', user: 'Online', player: 'Pupil' };
    expect(await sync({ account, max: 1 })).toBe(1);
    expect(await sync({ account, since: '2025-02' })).toBe(2);
    await own.post('players/add', { name: 'Pupil', lichess: ['Unknown'], chesscom: ['Online'] });
    expect(await sync({})).toBeGreaterThan(0);
    await own.post('import', '', { status: 400 });
    expectKept('GET arrivals', await own.get('arrivals'), await sample.get('arrivals'));
  });

  test('GET players and names, with POST players/add and players/remove', async () => {
    const pupilIn = ({ players }) => players.find(({ name }) => name === 'Pupil');
    const postToBoth = (path, body) => Promise.all([own.post(path, body), sample.post(path, body)]);
    expectKept('POST players/add', ...(await postToBoth('players/add', { name: 'Pupil', aliases: ['Nickname'] })));
    await own.post('players/add', { name: 'Newcomer', lichess: ['Newcomer'] });
    const [players, names] = [await own.get('players'), await own.get('names')];
    expectKept('GET players', players, await sample.get('players'));
    expectKept('GET names', names, namesWhenEmpty, await sample.get('names'));
    expect(names.usual).toBe('Student');
    expect(pupilIn(players).names).toContain('Nickname');
    expect(pupilIn(players).accounts.map(({ site, user }) => `${site} ${user}`)).toEqual(
      expect.arrayContaining(['lichess Online', 'lichess Unknown', 'chesscom Online']),
    );
    expectKept('POST players/remove', ...(await postToBoth('players/remove', { name: 'Nickname' })));
    expect(pupilIn(await own.get('players')).names).not.toContain('Nickname');
  });

  test('POST games/delete', async () => {
    const reply = await own.post('games/delete', { ids: [bare, NO_SUCH_GAME] });
    expectKept('POST games/delete', reply, await sample.post('games/delete', { ids: [] }));
    expect(reply.deleted).toBe(1);
    await own.get('game', { id: bare }, { status: 404 });
  });

  test('POST settings', async () => {
    const settings = { effort: 'deep', workers: 1, scale: 'lichess', contact: 'me', paused: true, player: 'Pupil' };
    const reply = await own.post('settings', settings);
    expectKept('POST settings', reply, await sample.post('settings', {}));
    expect([reply, (await own.get('status')).settings]).toMatchObject([settings, settings]);
    expect((await own.get('patterns')).report).toMatchObject({ player: 'Pupil', scale: 'lichess' });
  });
});

test('GET status', async () => {
  /** The first status of a new server that passes the test, once it has games to analyse. */
  async function statusWhen(isReached, options) {
    const paused = await pausedServer(options);
    const api = apiAt(paused, 'own');
    await api.post('import', PUPIL_PGN + BARE_PGN);
    await api.post('settings', { paused: false, workers: 2 });
    let status;
    const reached = async () => {
      status = await api.get('status');
      return isReached(status.analysis);
    };
    await expect.poll(reached, { interval: 20 }).toBe(true);
    await paused.stop();
    return status;
  }

  const [stalled, broken] = await Promise.all([
    // The engine never answers on the bare game, so progress stands still.
    statusWhen(({ progress }) => progress?.done === 2, {
      args: ['--engine', FAKE_ENGINE],
      env: { FAKE_FAULT: 'silence', FAKE_WHEN: '4k3/' },
    }),
    statusWhen(({ problem }) => problem !== null, { args: ['--engine', `${newFolder()}/missing`] }),
  ]);
  const paused = await own.get('status');
  expectKept('GET status', stalled, broken, paused, await sample.get('status'));
  expect([stalled.analysis.state, paused.analysis.state]).toEqual(['running', 'paused']);
});
