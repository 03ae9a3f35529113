import { describe, expect, test } from 'vitest';
import { gameOf, gamesOf, pgnOf } from '../../test/support/games.ts';
import { parseDate } from './dates.ts';
import { PGN_LIMITS } from './limits.ts';
import { parsePgn } from './reader.ts';
import { treeOf } from './tree.ts';
import { makePgn } from './writer.ts';

const CLEAN = '1. e4 d5 2. e5 f5 3. exf6 Nc6 4. fxg7 Be6 5. gxh8=Q Qd7 6. Nf3 O-O-O 7. Bb5 Kb8 8. O-O Rc8';
const { moves } = gameOf(CLEAN);
const inLetters = (letters) => CLEAN.replace(/[KQRBN]/g, (piece) => [...letters]['KQRBN'.indexOf(piece)]);

test.each([
  ['zeros for castling', CLEAN.replaceAll('O', '0')],
  ['castling without dashes', CLEAN.replaceAll('-', '')],
  ['long notation', CLEAN.replace('e4', 'e2-e4').replace('Nf3', 'g1f3').replace('Nc6', 'Nb8-c6')],
  ['colons for captures', CLEAN.replaceAll('x', ':')],
  ['promotion without =', CLEAN.replace('=Q', 'Q')],
  ['promotion in brackets', CLEAN.replace('=Q', '(Q)')],
  ['e.p.', CLEAN.replace('exf6', 'exf6 e.p.')],
  ['lower case', CLEAN.toLowerCase()],
  ['figurines', inLetters('♔♕♖♗♘')],
  ['German', inLetters('KDTLS')],
  ['French', inLetters('RDTFC')],
  ['Spanish and Italian', inLetters('RDTAC')],
  ['Dutch', inLetters('KDTLP')],
  ['no spaces after numbers', CLEAN.replaceAll('. ', '.')],
  ['no numbers', CLEAN.replace(/\d\. /g, '')],
  ['non-breaking spaces', CLEAN.replaceAll(' ', '\u00a0')],
  ['blank lines among the moves', CLEAN.replace(' 4.', '\n\n\n4.')],
  ['notes', CLEAN.replace('d5', 'd5!? $14 {a} {b} (1... e5 (1... -- 2. d4) 2. Nf3) ; Nf3\n% Nc3\n')],
])('moves written with %s', (_, text) => expect(gameOf(text).moves).toEqual(moves));

test.each([
  ['1/2', '1/2-1/2'],
  ['0.5-0.5', '1/2-1/2'],
  ['½-½', '1/2-1/2'],
  ['1 - 0', '1-0'],
  ['0–1', '0-1'],
  ['', '*'],
])('the result %j', (written, result) => expect(gameOf(`1. e4 e5 ${written}`).result).toBe(result));

test.each([
  ['no blank line', '[White "A"]\n1. e4 e5 1-0\n[White "B"]\n1. d4 d5 0-1'],
  ['one line', '[White "A"] 1. e4 e5 1-0[White "B"] 1. d4 d5 0-1'],
  ['a title', 'My best games\n\n{ from 2024 }\n\n[White "A"]\n\n1. e4 e5 1-0\n\n[White "B"]\n\n1. d4 d5 0-1'],
  ['no tags', '1. e4 e5 1-0\n\n1. d4 d5 0-1'],
  ['no results', '1. e4 e5\n\n1. d4 d5'],
  ['a byte-order mark between them', '[White "A"]\r\r1. e4 e5 1-0\r\r\ufeff[White "B"]\r\r1. d4 d5 0-1'],
])('two games with %s', (_, text) => {
  expect(gamesOf(text).map((game) => game.moves.join(' '))).toEqual(['e2e4 e7e5', 'd2d4 d7d5']);
});

test.each([
  ['[WHITE "A"]', 'A'],
  ['[White “A”]', 'A'],
  ['[White "The "Rook" Club"]', 'The "Rook" Club'],
  ['[White "The \\"Rook\\""]', 'The "Rook"'],
  ['[White "A\\"]', 'A\\'],
])('the tag %s', (tag, white) =>
  expect(gamesOf(`${tag}\n[Black "B"]\n\n1. e4 e5`)).toMatchObject([{ white, black: 'B' }]),
);

test('dates give as much as is certain', () => {
  const dates = ['2024.03.05', '2024-3-5', '2024/03/??', '????.??.??', '25/03/2024', '03/04/2024'];
  expect(dates.map(parseDate)).toEqual(['2024-03-05', '2024-03-05', '2024-03', null, '2024-03-25', '2024']);
});

test('clocks and scores are read, and their traps avoided', () => {
  const game = gameOf('1. e4 {[%clk\n0:03:01.5] [%eval 35,18]} e5 {[%eval 0.35,18]}');
  expect(game).toMatchObject({ clocks: [181.5, null], evals: [null, { cp: 35 }, { cp: 35 }] });
  expect(gamesOf(pgnOf({ TimeControl: '1/86400' }, '1. e4 {[%clk 0:03:00]}'))[0].clocks).toBeNull();
});

test('P is a Dutch knight wherever it can be, and otherwise a pawn', () => {
  expect(gameOf('1. e3 a5 2. Pa3 a4 3. Le2').moves[2]).toBe('b1a3');
  expect(gameOf('1. Pf3').moves).toEqual(['g1f3']);
  expect(gameOf('1. Pe4 Pe5').moves).toEqual(['e2e4', 'e7e5']);
});

test('a repair is reported', () => {
  expect(parsePgn(inLetters('KDTLS'))[0]).toMatchObject({
    kind: 'note',
    notice: { code: 'foreignPieceLetters', language: 'German' },
  });
});

test.each([`a${'𝄞'.repeat(80)}`, `1. e4 {a${'𝄞'.repeat(80)}`, `1. e4 e5 2. a${'𝄞'.repeat(300)}`])(
  'text is quoted in whole characters %#',
  (text) => expect(Object.values(parsePgn(text)[0].notice).join()).toMatch(/^\P{Cs}*𝄞\P{Cs}*$/u),
);

test('no control character in a comment is written out', () => {
  const game = gameOf('1. e4 {a\x1b[2Jb\x07} (1. d4 \x9b31m) e5');
  const comments = ['\x1b]0;title\x07'];
  expect(makePgn(game, { ...treeOf(game), comments })).toContain(
    '{ ]0;title } 1. e4 { a [2Jb } ( 1. d4 { 31m } ) 1... e5',
  );
});

describe('a game that cannot be read for certain is skipped, and the next is read', () => {
  test.each([
    ['an illegal move', {}, '1. e4 e5\n2. Ke3 *', { code: 'illegalMove', move: '2.Ke3' }, 4],
    ['an ambiguous move', {}, '1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 *', { code: 'ambiguousMove', move: '3.Nd2' }, 3],
    ['a word', {}, '1. e4 hello 2. d4 *', { code: 'malformedMove', move: '1...hello' }, 3],
    ['an unclosed comment', {}, '1. e4 {oops e5', { code: 'unclosedComment' }, 3],
    ['an unclosed variation', {}, '1. e4 (1. d4 e5', { code: 'unclosedVariation' }, 3],
    ['a null move', {}, '1. e4 -- 2. d4 *', { code: 'nullMove' }, 3],
    ['no moves', {}, '1-0', { code: 'noMoves' }, 1],
    ['a variant', { Variant: 'Atomic' }, '1. e4 *', { code: 'otherVariant', variant: 'Atomic' }, 1],
    [
      'a missing king',
      { FEN: '8/8/8/8/8/8/4P3/4K3 w - - 0 1' },
      '1. e4 *',
      { code: 'unusableFenTag', fault: expect.stringContaining('king') },
      1,
    ],
    [
      'too many pieces',
      { FEN: '7k/8/8/8/8/NNNNN3/PPPPPPPP/4K3 w - - 0 1' },
      '1. h3 *',
      { code: 'unusableFenTag', fault: expect.stringContaining('pieces') },
      1,
    ],
    [
      'too many moves',
      {},
      'Nf3 Nf6 Ng1 Ng8 '.repeat(PGN_LIMITS.plies / 4 + 1),
      { code: 'tooManyPlies', limit: 4000 },
      3,
    ],
    ['a huge comment', {}, `1. e4 {${'a'.repeat(PGN_LIMITS.commentCharacters + 1)}} *`, { code: 'commentTooLong' }, 3],
    ['deep nesting', {}, `1. e4 ${'(1. d4 '.repeat(300)}${')'.repeat(300)} *`, { code: 'variationsTooDeep' }, 3],
  ])('%s', (_, tags, text, notice, line) => {
    const entries = parsePgn(pgnOf({ Event: 'bad', ...tags }, text) + pgnOf({ Event: 'good' }));
    expect(entries).toMatchObject([{ kind: 'skipped', line, notice }, { kind: 'game' }]);
  });
});
