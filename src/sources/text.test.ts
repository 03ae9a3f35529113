import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pgnOf } from '../../test/support/games.ts';
import { read, streamOf } from '../../test/support/reading.ts';
import { ENCODINGS, encodingNamed } from './encodings.ts';

const gameOf = (White, comment = 'good') => pgnOf({ White }, `1. e4 {${comment}} e5 *`);
const latin1 = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');
const TEXT = gameOf('Müller') + gameOf('Peña');
const IVANOV = latin1(gameOf('Èâàíîâ'));

test.each([
  ['UTF-8', Buffer.from(TEXT), undefined],
  ['marks at the start and in the middle', Buffer.from(`\ufeff${gameOf('Müller')}\ufeff${gameOf('Peña')}`), undefined],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n')), undefined],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r')), undefined],
  ['zeros at the end', Buffer.from(`${TEXT}\0\0\0\0`), undefined],
  ['UTF-16', utf16(`\ufeff${TEXT}`), undefined],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16(), undefined],
  ['Latin-1', latin1(TEXT), 'windows-1252'],
])('a file with %s, however it is cut into chunks', async (_, bytes, encoding) => {
  const { games } = await read(TEXT);
  const others = encoding ? [{ kind: 'note', file: 'file', line: 0, code: 'notUtf8', encoding, text: 'Müller' }] : [];
  for (const size of [1, 2, 3, 7, 1000]) expect(await read(streamOf(bytes, size))).toMatchObject({ games, others });
});

test('Windows-1252 keeps its quotes, dashes and halves', async () => {
  const { games } = await read(latin1('1. e4 {\x93so\x94 \x96 \x80} e5 \xbd-\xbd'));
  expect(games).toMatchObject([{ text: '1. e4 {“so” – €} e5 ½-½', result: '1/2-1/2' }]);
});

test.each([
  ['latin1', ['notUtf8']],
  ['utf8', []],
])('a first accent in %s after a megabyte of ASCII', async (encoding, codes) => {
  const text = gameOf('A', 'word '.repeat(20_000)).repeat(11) + gameOf('Müller');
  const found = await read(Buffer.from(text, encoding));
  expect([found.names.at(-1), found.codes]).toEqual(['Müller', codes]);
});

test('an escape code does not make a line of UTF-8 into something else', async () => {
  const { games, codes } = await read(Buffer.from(gameOf('A', 'é\x1b[1m 𝄞')));
  expect([games[0].text, codes]).toEqual([expect.stringContaining('é\x1b[1m 𝄞'), []]);
});

test.each([
  '1.\u00a0e4\u00a0e5\u00a02.\u00a0Nf3',
  '1. e4 {±} e5 {© ChessBase} 2. Nf3 {14.Nf3² ist besser}',
  ['Peña', 'Sørensen', 'Lefèvre', 'Gonçalves', 'Weiß', 'Þórhallsson'].map((name) => gameOf(name)).join(''),
])('Windows-1252 is read unasked: %j', async (text) => {
  expect((await read(latin1(text))).games).toEqual((await read(text)).games);
});

/** Node writes none of these, but can be asked what each byte means. */
function savedIn(encoding, text) {
  const characters = new TextDecoder(encoding).decode(
    new Uint8Array(256).map((_, byte) => byte),
    { stream: true },
  );
  return Buffer.from([...text].map((character) => characters.indexOf(character)));
}

test.each([
  ['windows-1251', 'Иванов'],
  ['koi8-r', 'Карпов'],
  ['ibm866', 'Смыслов'],
  ['windows-1250', 'Dvořák, Jiří'],
  ['windows-1250', 'Piorun, Michał'],
  ['windows-1253', 'Κοτρωνιάς'],
  ['windows-1254', 'Yılmaz'],
  ['utf-16le', 'Müller', utf16(gameOf('Müller'))],
  ['utf-16be', 'Smith', utf16(gameOf('Smith')).swap16()],
])('%s gives no game but a question that shows %s, and takes the answer', async (encoding, text, given) => {
  const bytes = given ?? savedIn(encoding, gameOf(text));
  const { games, others } = await read(bytes);
  expect([games, others]).toMatchObject([[], [{ kind: 'fault', code: 'encodingUnsure' }]]);
  expect(others[0].readings[0].text).toBe(text);
  for (const chosen of [encoding, others[0].readings[0].encoding])
    expect(await read(bytes, { encoding: chosen })).toMatchObject({ names: [text], codes: [] });
});

test('a code page that passes for Western is shown in a note, and takes the answer', async () => {
  const bytes = savedIn('macintosh', gameOf('Hübner'));
  expect((await read(bytes)).others).toMatchObject([{ code: 'notUtf8', text: 'HŸbner' }]);
  expect((await read(bytes, { encoding: 'macintosh' })).names).toEqual(['Hübner']);
});

test('the question comes before the first game, wherever its cause is and however it arrives', async () => {
  const bytes = Buffer.concat([Buffer.from(gameOf('A', 'word '.repeat(20_000)).repeat(3)), IVANOV]);
  for (const content of [bytes, streamOf(bytes), gzipSync(bytes), zipSync({ 'a.pgn': bytes })])
    expect(await read(content)).toMatchObject({ names: [], codes: ['encodingUnsure'] });
});

const WESTERN = latin1(['Müller', 'Peña', 'Réti', 'Sämisch', 'Hübner'].map((name) => gameOf(name)).join(''));
const MANY = gameOf('A', Array.from({ length: 1500 }, (_, line) => `Müller ${line}`).join('\n'));

test.each([
  ['much UTF-8 and Windows-1252', [Buffer.from(MANY), WESTERN], 'encodingsJoined'],
  ['much Windows-1252 and UTF-8', [latin1(MANY), Buffer.from(TEXT)], 'encodingsJoined'],
  ['UTF-8 and Windows-1252', [Buffer.from(TEXT), WESTERN], 'encodingsJoined'],
  ['Windows-1251 and UTF-8', [IVANOV, Buffer.from(TEXT)], 'encodingsJoined'],
  ['Windows-1252 and 1250', [latin1(gameOf('Peña')), savedIn('windows-1250', gameOf('Dvořák'))], 'encodingUnsure'],
])('a file that joins %s gives no game', async (_, parts, code) => {
  expect(await read(Buffer.concat(parts))).toMatchObject({ names: [], codes: [code] });
});

test('a choice for a joined file is taken, and what it misreads is shown', async () => {
  const { names, others } = await read(Buffer.concat([IVANOV, Buffer.from(gameOf('Müller'))]), { encoding: 'CP1251' });
  expect([names[0], others]).toMatchObject(['Иванов', [{ code: 'partlyMisread', text: names[1] }]]);
});

test('a file without games is told as that, whatever its encoding', async () => {
  expect((await read(savedIn('windows-1251', 'Протокол турнира'))).codes).toEqual(['notPgn']);
});

test('a character that is lost is noted', async () => {
  const { others } = await read(IVANOV, { encoding: 'utf-8' });
  expect(others).toMatchObject([{ code: 'partlyMisread', text: expect.stringContaining('\ufffd') }]);
});

test('UTF-8 that already holds a replacement character is still UTF-8', async () => {
  const bytes = Buffer.from(gameOf('M\ufffdller') + gameOf('Peña'));
  expect(await read(bytes)).toMatchObject({ names: ['M\ufffdller', 'Peña'], codes: [] });
});

test('UTF-8 that is cut inside a character is still UTF-8', async () => {
  const { names, codes } = await read(Buffer.from(`${TEXT}é`).subarray(0, -1));
  expect(names).toEqual(['Müller', 'Peña']);
  expect(codes).not.toContain('encodingsJoined');
});

test('only known encodings are taken or offered', async () => {
  const notice = { code: 'unknownEncoding', encoding: 'russian' };
  await expect(read(IVANOV, { encoding: 'russian' })).rejects.toMatchObject({ notice });
  expect(Object.keys(ENCODINGS).map(encodingNamed)).toEqual(Object.keys(ENCODINGS));
});

test.each(['utf8', 'utf16le'])('a file in %s beside those of a named code page stays right', async (saved) => {
  const bytes = Buffer.from(`\ufeff${pgnOf({ White: 'Müller Сидоров' })}`, saved);
  expect((await read(bytes, { encoding: 'windows-1251' })).names).toEqual(['Müller Сидоров']);
});
