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
  ['UTF-16', utf16(`\ufeff${TEXT}`), 'utf-16le'],
  ['UTF-16 without a mark', utf16(TEXT.replaceAll('\n', '\r\n')), 'utf-16le'],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16(), 'utf-16be'],
  ['big-endian UTF-16 without a mark', utf16(TEXT).swap16(), 'utf-16be'],
  ['Latin-1', latin1(TEXT), 'windows-1252'],
  ['UTF-8, then Latin-1', Buffer.concat([Buffer.from(gameOf('Müller')), latin1(gameOf('Peña'))]), 'windows-1252'],
  ['Latin-1, then UTF-8', Buffer.concat([latin1(gameOf('Müller')), Buffer.from(gameOf('Peña'))]), 'windows-1252'],
])('a file with %s, however it is cut into chunks', async (_, bytes, encoding) => {
  const { games } = await read(TEXT);
  const others = encoding ? [{ kind: 'note', file: 'file', line: 0, code: 'notUtf8', encoding }] : [];
  for (const size of [1, 2, 3, 7, 1000]) expect(await read(streamOf(bytes, size))).toMatchObject({ games, others });
});

test('Windows-1252 keeps its quotes, dashes and halves', async () => {
  const { games } = await read(latin1('1. e4 {\x93so\x94 \x96 \x80} e5 \xbd-\xbd'));
  expect(games).toMatchObject([{ text: '1. e4 {“so” – €} e5 ½-½', result: '1/2-1/2' }]);
});

test.each([
  ['latin1', ['notUtf8']],
  ['utf8', []],
])('a first accent in %s after megabytes of ASCII', async (encoding, codes) => {
  const text = gameOf('A', 'word '.repeat(20_000)).repeat(40) + gameOf('Müller');
  const found = await read(Buffer.from(text, encoding));
  expect([found.names.at(-1), found.codes]).toEqual(['Müller', codes]);
});

test('an escape code does not make a line of UTF-8 into something else', async () => {
  const { games, codes } = await read(Buffer.from(gameOf('A', 'é\x1b[1m 𝄞')));
  expect([games[0].text, codes]).toEqual([expect.stringContaining('é\x1b[1m 𝄞'), []]);
});

test("another code page is the user's to name", async () => {
  expect((await read(IVANOV)).others).toMatchObject([{ code: 'notUtf8', encoding: 'windows-1252' }]);
  expect(await read(IVANOV, { encoding: 'CP1251' })).toMatchObject({ names: ['Иванов'], codes: [] });
  expect((await read(gameOf('Müller'), { encoding: 'windows-1251' })).names).toEqual(['Müller']);
});

test('a character that is lost is noted', async () => {
  expect((await read(IVANOV, { encoding: 'utf-8' })).codes).toEqual(['lostCharacters']);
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
