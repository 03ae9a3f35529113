import { expect, test } from 'vitest';
import { read, streamOf } from '../../test/support/reading.ts';
import { lichessGame } from '../../test/support/sites.ts';
import { PGN_LIMITS } from '../pgn/limits.ts';

const GAMES = [1, 2, 3].map((day) => lichessGame(day));
const LINES = GAMES.map((game) => JSON.stringify(game));
const HEIGHT = JSON.stringify(GAMES[0], null, 2).split('\n').length;
const linesOf = (items) => items.map(({ line }) => line);

test.each([
  ['NDJSON', LINES.join('\r\n\r\n'), [1, 3, 5]],
  ['an array', JSON.stringify(GAMES), [1, 1, 1]],
  ['an array with a last comma', `[\n${LINES.join(',\n')},\n]`, [2, 3, 4]],
  ['a list of games', JSON.stringify({ games: GAMES }), [1, 1, 1]],
  ['an indented list', JSON.stringify({ games: GAMES }, null, 2), [3, 3 + HEIGHT, 3 + 2 * HEIGHT]],
  ['lists joined', LINES.map((line) => `{"games":[${line}]}`).join('\n'), [1, 2, 3]],
])('%s, however it is cut into chunks', async (_, text, lines) => {
  for (const size of [5, 10_000]) {
    const { games, codes } = await read(streamOf(Buffer.from(text), size));
    expect([linesOf(games), codes]).toEqual([lines, []]);
  }
});

test('a line cut at any place costs only its own record', async () => {
  for (let length = 1; length < LINES[1].length; length++) {
    const { games, others } = await read(LINES.with(1, LINES[1].slice(0, length)).join('\n'));
    expect([linesOf(games), others]).toMatchObject([[1, 3], [{ line: 2, code: 'recordCutShort' }]]);
  }
});

test.each([0, 2])('an invalid record in an array indented by %i costs no other', async (indent) => {
  const { games, codes } = await read(JSON.stringify(GAMES, null, indent).replace('"rated":', '"rated"'));
  expect([games.length, codes]).toEqual([2, ['recordInvalid']]);
});

test('every entry of a log has the one code', async () => {
  const log = Array.from({ length: 20_000 }, (_, id) => (id % 100 === 99 ? '  at main.js' : JSON.stringify({ id })));
  const { codes } = await read(log.join('\n'));
  expect([codes.length, ...new Set(codes)]).toEqual([20_000, 'recordNotGame']);
});

test("a site's skipped game is labelled", async () => {
  const { others } = await read(JSON.stringify(lichessGame(1, { variant: 'horde' })));
  expect(others).toMatchObject([{ label: 'Game game0001', code: 'otherVariant', variant: 'horde' }]);
});

test.each([
  ['{"games":[]}', 'noRecords'],
  [`{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 'recordNotGame'],
  [`{"a":"${'x'.repeat(PGN_LIMITS.gameCharacters)}"}`, 'recordTooLong'],
])('odd JSON %#', async (text, code) => expect((await read(text)).codes).toEqual([code]));
