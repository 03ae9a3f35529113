import { request } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { startApp, until } from './support/app.ts';
import { command } from './support/command.ts';
import { pgnOf } from './support/games.ts';
import { firstCard, searchBriefly } from './support/practice.ts';
import { newFolder, serve, stopAll } from './support/program.ts';
import { problem } from './support/words.ts';

const server = await serve(newFolder());
afterAll(stopAll);
const { port } = new URL(server.url);

searchBriefly();

const statusOf = (path, more, method = 'GET') =>
  new Promise((resolve, reject) => {
    const headers = { Authorization: `Bearer ${server.token}`, ...more };
    const sent = request({ host: '127.0.0.1', port, path, method, headers, agent: false }, (response) => {
      resolve(response.statusCode);
      sent.destroy();
    });
    sent.on('error', reject).end();
  });

test.each([
  ['its own page', { Origin: `http://127.0.0.1:${port}`, 'Sec-Fetch-Site': 'same-origin' }, 200],
  ['localhost', { Host: `localhost:${port}` }, 200],
  ['a foreign Host', { Host: `pages.example:${port}` }, 403],
  ['a foreign Origin', { Origin: 'https://pages.example' }, 403],
  ['another local port', { Origin: 'http://127.0.0.1:1' }, 403],
  ['a picture on another site', { 'Sec-Fetch-Site': 'cross-site' }, 403],
])('a request from %s', async (_, headers, status) => expect(await statusOf('/api/own/status', headers)).toBe(status));

test('pages come with a content security policy, and no path reaches the disk', async () => {
  expect((await fetch(`${server.url}games`)).headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(await statusOf('/assets/..%2f..%2f..%2fpackage.json')).toBe(404);
});

test('bodies are limited', async () => {
  expect(await statusOf('/api/own/import', { 'Content-Length': 2e9 }, 'POST')).toBe(413);
  expect(await statusOf('/api/own/settings', { 'Content-Length': 2e6 }, 'POST')).toBe(413);
});

test.each([
  ['settings', { engine: 'some-program' }],
  ['settings', { workers: 0 }],
  ['lines', { fen: '8/8/8/8/8/8/8/8 w - - 0 1', moves: [], effort: 'glance' }],
  ['lines', { fen: '7k/8/8/8/8/8/8/KQ6 w - - 0 1\nquit', moves: [], effort: 'glance' }],
  ['lines', { fen: '7k/8/8/8/8/8/8/KQ6 w - - 0 1', moves: ['a1h8'], effort: 'glance' }],
  ['sync', { account: { site: 'lichess', user: '../other' } }],
  ['games/delete', { ids: 'all' }],
])('%s refuses %j', async (path, body) => {
  const response = await server.ask(`api/own/${path}`, { method: 'POST', body: JSON.stringify(body) });
  expect(response.status).toBe(400);
  expect(await response.json()).toEqual({
    code: expect.any(String),
    cause: expect.any(String),
    nextStep: expect.any(String),
  });
});

test('an empty parameter is left out, and of a repeated one the first counts', async () => {
  for (const search of ['offset=&since=', 'speed=blitz&speed=nonsense'])
    expect(await statusOf(`/api/own/games?${search}`), search).toBe(200);
  expect(await statusOf('/api/own/games?speed=nonsense&speed=blitz')).toBe(400);
});

test('an upload waits while paused, and is then analysed and refined', async () => {
  const own = await startApp();
  await own.upload(pgnOf({ White: 'A', Black: 'B' }));
  expect(await own.get('status')).toMatchObject({
    counts: { games: 1, analysed: 0 },
    analysis: { state: 'paused' },
  });
  await own.post('settings', { paused: false });
  await until(async () => (await own.get('games')).games[0].effort).toBe('standard');
});

test("an opponent's games do not take the app over, and a game without names can be retried", async () => {
  const own = await startApp({ isPaused: false });
  const gamesOf = (White, games) =>
    Array.from({ length: games }, (_, index) => pgnOf({ White, Black: `${White}${index}` })).join('');
  await own.post('settings', { effort: 'quick' });
  await own.upload('1. e4 e5 2. Ba6 *');
  await until(async () => (await own.get('games')).games[0].analysed).toBe(true);
  const [{ id }] = (await own.get('games')).games;
  expect((await firstCard(own, `game=${id}`)).played[0]).toBe('f1a6');
  await own.upload(gamesOf('Me', 2));
  expect((await own.get('names')).usual).toBe('Me');
  await own.upload(gamesOf('Rival', 9));
  expect((await own.get('names')).usual).toBe('Me');
});

test('a busy port is told as such', async () => {
  await expect(command(['serve', '--no-open', '--port', port])).rejects.toThrow(
    problem('portInUse', { port: Number(port) }),
  );
});

test("a try at a key moment is judged, and the review's own move is always right", async () => {
  const scored =
    '1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Qh5 {[%eval -0.1]} Nc6 {[%eval -0.1]} 3. Qxf7+ {[%eval -7]} 0-1';
  const app = await startApp();
  const post = (path, body) => app.request(path, { method: 'POST', body });
  await post('import?useEvals=true', pgnOf({ White: 'Trier', Black: 'Other' }, scored));
  const [{ id }] = (await app.get('games?player=Trier')).games;
  const { review } = await app.get(`game?id=${id}&player=Trier`);
  const tried = (move, ply = 4) => post('game/try', JSON.stringify({ id, ply, move }));
  const verdictOn = async (move) => (await tried(move)).json();
  expect(review.story.moments).toMatchObject([{ deciding: true, task: { ply: 4 } }]);
  expect(await verdictOn(review.moves[4].explanation.better[0])).toMatchObject({ isRight: true });
  expect(await verdictOn('h5f7')).toMatchObject({
    isRight: false,
    label: 'blunder',
    refutation: { san: expect.arrayContaining(['Kxf7']) },
  });
  const hung = await verdictOn('h5h7');
  expect(hung).toMatchObject({ isRight: false, explanation: { text: expect.stringContaining('Rxh7') } });
  expect(hung.explanation.text).not.toContain(review.moves[4].best);
  expect([(await tried('h5h8')).status, (await tried('e2e4', 99)).status]).toEqual([400, 400]);
});
