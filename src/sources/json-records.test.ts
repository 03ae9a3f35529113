import { gzipSync } from 'node:zlib';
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
  ['an array with a record to a line', `[\n${LINES.join(',\n')}\n]`, [2, 3, 4]],
  ['indented records', GAMES.map((game) => JSON.stringify(game, null, 2)).join('\n'), [1, 1 + HEIGHT, 1 + 2 * HEIGHT]],
  ['a list of games', JSON.stringify({ games: GAMES }), [1, 1, 1]],
  ['an indented list', JSON.stringify({ games: GAMES }, null, 2), [3, 3 + HEIGHT, 3 + 2 * HEIGHT]],
  ['an array of lists', JSON.stringify(GAMES.map((game) => ({ games: [game] }))), [1, 1, 1]],
  ['a list and then records', [`{"games":[${LINES[0]}]}`, LINES[1], LINES[2]].join('\n'), [1, 2, 3]],
  ['lists joined', LINES.map((line) => `{"games":[${line}]}`).join('\n'), [1, 2, 3]],
])('%s, however it is cut into chunks', async (_, text, lines) => {
  for (const size of [25, 10_000]) {
    const { games, codes } = await read(streamOf(Buffer.from(text), size));
    expect([linesOf(games), codes]).toEqual([lines, []]);
  }
});

test('a line cut at any place costs only its own record', async () => {
  const cuts = [...LINES[1]].map((_, length) => LINES[1].slice(0, length)).slice(1);
  const { games, others } = await read([LINES[0], ...cuts, LINES[2]].join('\n'));
  expect(linesOf(games)).toEqual([1, cuts.length + 2]);
  expect(others).toMatchObject(cuts.map((_, index) => ({ line: index + 2, code: 'recordInvalid' })));
});

test('a damaged first line costs only its own record', async () => {
  const { games, others } = await read(LINES.with(0, LINES[0].slice(0, 20)).join('\n'));
  expect([linesOf(games), others]).toMatchObject([[2, 3], [{ line: 1, code: 'recordInvalid' }]]);
});

test.each([
  ['a lost colon', `[${LINES.with(1, LINES[1].replace(':', ''))}]`, 1, 1],
  ['a cut in a record', `{"games":[\n${LINES[0]},\n${LINES[1].slice(0, 20)}`, 1, 3],
  ['a cut between records', `[\n${LINES[0]},`, 1, 2],
  ['a last comma', `[\n${LINES.join(',\n')},\n]`, 3, 5],
])('a document with %s gives the games before it, and one fault', async (_, text, count, line) => {
  const { games, others } = await read(text);
  expect([games.length, others]).toMatchObject([count, [{ kind: 'fault', code: 'jsonDamaged', line }]]);
});

test('a document in a cut gzip gives its games, and the fault of the archive', async () => {
  const { games, codes } = await read(gzipSync(JSON.stringify([...GAMES, ...GAMES])).subarray(0, -4));
  expect([games.length, codes]).toEqual([6, ['archiveDamaged']]);
});

test('every line of a log is accounted for', async () => {
  const { codes } = await read('{"id":1}\n  at main.js\nnull\n{"id":2}');
  expect(codes).toEqual(['recordNotGame', 'recordInvalid', 'recordNotGame', 'recordNotGame']);
});

test("a site's skipped game is labelled", async () => {
  const { others } = await read(JSON.stringify(lichessGame(1, { variant: 'horde' })));
  expect(others).toMatchObject([{ label: 'Game game0001', code: 'otherVariant', variant: 'horde' }]);
});

const NESTED = `{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`;
const LONG = `{"a":"${'x'.repeat(PGN_LIMITS.gameCharacters)}"}`;

test.each([
  ['{"games":[]}', 'noRecords'],
  ['{"games":{"blitz":3}}', 'recordNotGame'],
  [`{"games":[[${LINES[0]}]]}`, 'recordNotGame'],
  [NESTED, 'recordNotGame'],
  [`[${NESTED}]`, 'recordNotGame'],
  [LONG, 'recordTooLong'],
  [`[${LONG.replace('x', 'x'.repeat(100_000))}]`, 'recordTooLong'],
])('odd JSON %#', async (text, code) => expect((await read(text)).codes).toEqual([code]));
