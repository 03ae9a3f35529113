import { expect, onTestFinished, test, vi } from 'vitest';
import { startApp } from '../../../test/support/app.ts';
import { pgnOf } from '../../../test/support/games.ts';
import { newFolder } from '../../../test/support/program.ts';
import { lichessGame, startSites } from '../../../test/support/sites.ts';
import { DAY_MS } from '../../day.ts';
import { memoIn } from '../../node/memo.ts';

const gameAgainst = (Black, moves) => pgnOf({ White: 'Student', Black }, moves);

test('one game gives its id, new or not, and two give none', async () => {
  const app = await startApp();
  const { gameId } = await app.upload(gameAgainst('A'));
  expect((await app.get(`game?id=${gameId}`)).summary.black).toBe('A');
  expect(await app.upload(gameAgainst('A'))).toMatchObject({ duplicates: 1, gameId });
  expect((await app.upload(gameAgainst('B') + gameAgainst('C'))).gameId).toBeNull();
});

test('a game without a date is first among those added last', async () => {
  const app = await startApp();
  await app.upload(pgnOf({ White: 'Student', Black: 'A', Date: '2025.01.01' }));
  const { gameId } = await app.upload(pgnOf({ White: 'X', Black: 'Y' }));
  expect((await app.get('games?everyone=true&sort=added')).games[0].id).toBe(gameId);
});

test.each([
  ['https://lichess.org/game0001', { imported: 1 }],
  ['lichess.org/game0001/black#12', { imported: 1 }],
  [' https://lichess.org/game0001Ab3x\n', { imported: 1 }],
  ['see https://lichess.org/game0001.', { imported: 1 }],
  ['(https://lichess.org/game0001), ok', { imported: 1 }],
  ['https://lichess.org/game0001x', { code: 'notGameAddress' }],
  ['https://lichess.org/game0009', { code: 'noSuchLichessGame' }],
  ['https://lichess.org/@/Student', { code: 'notGameAddress' }],
  ['https://lichess.org/training', { code: 'notGameAddress' }],
  ['https://www.chess.com/game/live/123456', { code: 'chesscomGameAddress' }],
])('the address %j', async (address, reply) => {
  const site = await startSites({ lichess: [lichessGame(1)] });
  onTestFinished(site.close);
  const app = await startApp({ env: site.env });
  expect(await app.post('import/address', { address })).toMatchObject(reply);
});

test("a stored game's address opens it without the site", async () => {
  const app = await startApp();
  const Site = 'https://lichess.org/game0001';
  const { gameId } = await app.upload(pgnOf({ White: 'A', Black: 'B', Site }));
  expect(await app.post('import/address', { address: Site })).toMatchObject({ duplicates: 1, gameId });
});

test('an upload that breaks off stores nothing, and says so', async () => {
  const app = await startApp();
  const games = Array.from({ length: 300 }, (_, index) => gameAgainst(`rival${index}`));
  const pieces = [new TextEncoder().encode(`${games.join('')}[White "Stu`)];
  const pull = (stream) => (pieces.length > 0 ? stream.enqueue(pieces.pop()) : stream.error(new Error('aborted')));
  expect(await app.upload(new ReadableStream({ pull }, { highWaterMark: 0 }))).toMatchObject({ code: 'uploadBroke' });
  expect((await app.get('status')).counts.games).toBe(0);
});

test('a file that lost a game stays on record, however many files follow it', async () => {
  const app = await startApp();
  await app.upload(gameAgainst('sound') + pgnOf({ White: 'A' }, '1. e4 e5 2. Ke3 Nc6 3. d4 *'));
  for (let file = 0; file < 25; file++) await app.upload(gameAgainst(`rival${file}`));
  const { arrivals } = await app.get('arrivals');
  expect(arrivals.map(({ result }) => result.totals.skipped)).toEqual([...Array(20).fill(0), 1]);
});

test('a question about an encoding is off the record once it is answered', async () => {
  const app = await startApp();
  const file = Buffer.from(pgnOf({ White: 'Èâàíîâ' }), 'latin1');
  expect(await app.send('import?name=club.pgn', file)).toMatchObject({ code: 'encodingUnsure' });
  await app.send('import?name=club.pgn&answer=windows-1251', file);
  expect((await app.get('arrivals')).arrivals).toMatchObject([{ message: null, result: { imported: 1 } }]);
});

test("a host's memo keeps the record for a day, and not over a restore", async () => {
  let text;
  const write = (_key, written) => {
    text = written;
  };
  const memo = (name) => (name === 'arrivals' ? { read: () => text, write } : memoIn(newFolder()));
  const start = () => startApp({ host: { memo, endsWithPage: true } });
  const idsIn = async (app) => (await app.get('arrivals')).arrivals.map(({ id }) => id);
  const now = vi.spyOn(Date, 'now');
  onTestFinished(() => now.mockRestore());
  const begun = Date.now();

  await (await start()).upload(gameAgainst('A'));
  now.mockReturnValue(begun + 0.6 * DAY_MS);
  const second = await start();
  await second.upload(gameAgainst('B'));
  expect(await idsIn(second)).toEqual([2, 1]);
  now.mockReturnValue(begun + 1.2 * DAY_MS);
  const third = await start();
  expect(await idsIn(third)).toEqual([2]);
  expect(JSON.parse(text)).toHaveLength(1);
  await third.send('restore', await third.bytes('backup'));
  expect(await idsIn(await start())).toEqual([]);
});
