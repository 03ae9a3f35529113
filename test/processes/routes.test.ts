// What the app's own routes must do, though no script may rely on them.
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { INITIAL_FEN } from 'chessops/fen';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createApi } from '../../src/api/api.ts';
import { gamesOf, pgnOf } from '../support/games.ts';
import { newFolder, serve, stopAll } from '../support/program.ts';

const NO_SUCH_GAME = '0123456789abcdef';
const data = newFolder();
let server;

beforeAll(async () => {
  server = await serve(data);
  await server.post('settings', { paused: true });
});
afterAll(stopAll);

const send = (path, body) => server.ask(`api/own/${path}`, { method: 'POST', body });
const upload = async (text) => (await (await send('import?useEvals=true', text)).json()).gameId;
const scoredGame = (White) => upload(pgnOf({ White, Black: '?' }, '1. f3 {[%eval -2.5]} *'));

test('every route that takes JSON refuses a body that is not JSON, or has an unknown field', async () => {
  const posts = createApi().routes.filter(({ method, path }) => method === 'POST' && path.startsWith('/api/own/'));
  const paths = new Set(posts.map(({ path }) => path.slice('/api/own/'.length)));
  for (const takesFile of ['import', 'restore', 'repertoire/import']) expect(paths.delete(takesFile)).toBe(true);
  expect(paths.size).toBeGreaterThan(30);
  for (const path of paths)
    for (const body of ['not JSON', '{ "unknown": 1 }']) {
      const response = await send(path, body);
      expect([response.status, (await response.json()).code], `${path} ${body}`).toEqual([400, 'badRequest']);
    }
});

test.each([
  ['game/analyse', { id: NO_SUCH_GAME, effort: 'deep' }],
  ['players/remove', { name: 'Stranger' }],
  ['practice/cards', { sitting: 'none', have: 0 }],
])('POST %s of what is not there is a 404', async (path, body) => {
  expect((await send(path, JSON.stringify(body))).status).toBe(404);
});

test('live lines see a mate, and there are none after it', async () => {
  const linesAfter = async (moves) =>
    (await server.post('lines', { fen: INITIAL_FEN, moves: moves.split(' '), effort: 'glance' })).lines;
  expect((await linesAfter('f2f3 e7e5 g2g4'))[0]).toMatchObject({ score: { mate: -1 }, san: ['Qh4#'] });
  expect(await linesAfter('f2f3 e7e5 g2g4 d8h4')).toEqual([]);
});

test('a study is of the move, the game or the filter that is asked for', async () => {
  const id = await upload(pgnOf({ White: 'Pupil', Black: 'Tutor' }));
  await server.post('game/analyse', { id, effort: 'quick' });
  const hasChapters = async (query) =>
    gamesOf(await (await server.ask(`api/own/train/study?player=Pupil&${query}`)).text()).length > 0;
  const queries = [`refs=${id}:2`, `game=${id}`, 'color=white', 'color=black'];
  expect(await Promise.all(queries.map(hasChapters))).toEqual([true, true, true, false]);
});

test('a deletion counts only the games that were there', async () => {
  const id = await scoredGame('Leaver');
  expect(await server.post('games/delete', { ids: [id, NO_SUCH_GAME] })).toEqual({ deleted: 1 });
  expect((await server.ask(`api/own/game?id=${id}`)).status).toBe(404);
});

test('a report is named after a long name of astral characters', async () => {
  const player = `a${'𠮷'.repeat(200)}`;
  await scoredGame(player);
  const response = await server.ask(`api/own/report?${new URLSearchParams({ player })}`);
  expect(decodeURIComponent(response.headers.get('content-disposition'))).toMatch(/pawnprint-a𠮷{29}\.html$/u);
});

test('an arrival keeps a count of what was skipped, and the first few', async () => {
  await upload('{"level":"info"}\n'.repeat(2000));
  const [{ result }] = (await server.get('arrivals')).arrivals;
  expect([result.skipped.length, result.totals.skipped]).toEqual([20, 2000]);
});

test('settings are kept, and the patterns follow them', async () => {
  await scoredGame('Chosen');
  const settings = { effort: 'deep', workers: 1, scale: 'lichess', contact: 'me', player: 'Chosen' };
  const replies = [await server.post('settings', settings), (await server.get('status')).settings];
  expect(replies).toMatchObject([settings, settings]);
  expect((await server.get('patterns')).report).toMatchObject({ player: 'Chosen', scale: 'lichess' });
});

// Last, since it damages every analysis.
test('opening a game with a damaged analysis has it analysed again', async () => {
  const id = await scoredGame('Damaged');
  new DatabaseSync(join(data, 'library.sqlite'), { timeout: 60_000 }).exec("UPDATE analyses SET positions = x'ffff'");
  expect((await server.get(`game?id=${id}`)).review).toBeNull();
  await server.post('game/analyse', { id, effort: 'quick' });
  expect((await server.get(`game?id=${id}`)).review.moves).toHaveLength(1);
});
