import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pgnOf } from '../../test/support/games.ts';
import { newFolder } from '../../test/support/program.ts';
import { chesscomGame, lichessGame } from '../../test/support/sites.ts';
import { parseGames, readGames } from '../index.ts';

const TEXT = pgnOf({ White: 'Müller', Black: 'B' }) + pgnOf({ White: 'André', Black: 'B' }, '1. e4 e5 *');
const UTF8 = Buffer.from(TEXT);

test.each([
  ['nothing', Buffer.alloc(0), 'fileEmpty'],
  ['prose', Buffer.from('Milk, eggs and bread.\n'), 'notPgn'],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 1, 2, 3]), 'notPgn'],
  ['a cut gzip', gzipSync(UTF8).subarray(0, 40), 'archiveDamaged'],
  ['a cut zip', zipSync({ 'a.pgn': UTF8 }).subarray(0, 60), 'archiveDamaged'],
  ['a tar', Buffer.from(`${'a.pgn'.padEnd(257, '\0')}ustar\0`), 'tarArchive'],
])('a file of %s is refused', (_, bytes, code) =>
  expect(parseGames(bytes)).rejects.toMatchObject({ notice: { code } }),
);

test('a folder is read at any depth, and what is passed over is said', async () => {
  const folder = newFolder();
  mkdirSync(join(folder, 'old'));
  const files = { 'a.pgn': TEXT, 'old/b.pgn.gz': gzipSync(UTF8), 'empty.pgn': '', 'photo.jpg': 'x', '.DS_Store': 'x' };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const { games, skipped, notes } = await readGames(folder);
  expect(games).toHaveLength(4);
  expect(skipped).toMatchObject([{ file: join(folder, 'empty.pgn'), line: 0 }]);
  expect(notes).toMatchObject([{ file: join(folder, 'photo.jpg') }]);
});

test("Lichess's NDJSON: the computer, the anonymous, clocks, scores and a cut line", async () => {
  const lines = [
    lichessGame(1, {
      players: { white: { aiLevel: 3 }, black: {} },
      clocks: [18_003, 17_950],
      analysis: [{ eval: -60 }, { mate: -3 }],
    }),
    lichessGame(2, { variant: 'horde' }),
    lichessGame(3, { moves: '' }),
    lichessGame(4),
    lichessGame(5),
  ].map((game) => JSON.stringify(game));
  lines[3] = lines[3].slice(0, 50);
  const { games, skipped } = await parseGames(lines.join('\n'));
  expect(games).toHaveLength(2);
  expect(games[0]).toMatchObject({ white: 'lichess AI level 3', black: 'Anonymous', clocks: [180, 179.5, null, null] });
  expect(games[0].evals.slice(1, 3)).toEqual([{ cp: -60 }, { mate: -3 }]);
  expect(skipped.map(({ line }) => line)).toEqual([2, 3, 4]);
});

test.each([0, 2])("Chess.com's JSON, indented by %i", async (indent) => {
  const month = {
    games: [chesscomGame(1, '2025-01'), { ...chesscomGame(2, '2025-01'), rules: 'bughouse', pgn: undefined }],
  };
  const { games, skipped } = await parseGames(JSON.stringify(month, null, indent));
  expect(games).toMatchObject([{ white: 'Student', tags: { Rated: 'true' } }]);
  expect(skipped).toMatchObject([{ code: 'otherVariant' }]);
});
