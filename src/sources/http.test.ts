import { afterEach, beforeEach, expect, test } from 'vitest';
import { chesscomGame, lichessGame, startSites } from '../../test/support/sites.ts';
import { accountName } from '../chess/site.ts';
import { fetchChesscom } from './chesscom.ts';
import { fetchLichess } from './lichess.ts';

const pauses = { tooMany: 1, unavailable: 1, broken: 1, stall: 60_000 };
let site;

beforeEach(async () => {
  const lichess = [1, 2, 3].map((day) => lichessGame(day));
  site = await startSites({ lichess, months: { '2025-01': [chesscomGame(1, '2025-01')] } });
});
afterEach(() => site.close());

async function sync(fetchGames, options = {}) {
  const entries = [];
  const all = { baseUrl: site.url, version: '9.9', from: 0, pauses, ...options };
  for await (const { entry } of fetchGames('Student', undefined, all)) if (entry) entries.push(entry);
  return entries;
}

test('a wait is told as its setback, with the time', async () => {
  const waits = [];
  site.faults.push(429, 503);
  expect(await sync(fetchChesscom, { onWait: (notice) => waits.push(notice) })).toHaveLength(1);
  expect(waits).toEqual([
    { code: 'tooManyRequests', site: 'Chess.com', retryInSeconds: 1 },
    { code: 'siteUnavailable', site: 'Chess.com', status: 503, retryInSeconds: 1 },
  ]);
});

test('a reply that always breaks after the same game is given up on', async () => {
  site.faults.push(...Array(10).fill({ after: 1, does: 'cut' }));
  await expect(sync(fetchLichess)).rejects.toMatchObject({ notice: { code: 'connectionBroke' } });
  expect(site.requests).toHaveLength(3);
});

test('a stop ends a wait', async () => {
  const stop = new AbortController();
  site.faults.push(429);
  const options = { pauses: { ...pauses, tooMany: 1e9 }, signal: stop.signal, onWait: () => stop.abort() };
  await expect(sync(fetchLichess, options)).rejects.toMatchObject({ name: 'AbortError' });
  expect(site.requests).toHaveLength(1);
});

test('the app names itself, except from a web page', async () => {
  await sync(fetchLichess);
  await sync(fetchLichess, { isCrossOrigin: true });
  expect(site.requests.map(({ headers }) => headers['user-agent'].startsWith('Pawnprint/9.9'))).toEqual([true, false]);
});

test('a wrong account name is quoted in whole characters', () => {
  const notice = { code: 'notAccountName', site: 'Lichess', text: `a${'𝄞'.repeat(29)}` };
  expect(() => accountName('lichess', `a${'𝄞'.repeat(40)}`)).toThrow(expect.objectContaining({ notice }));
});
