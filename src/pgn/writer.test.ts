import { expect, test } from 'vitest';
import { makeEvalCommand } from './commands.ts';
import { plainLine } from './tree.ts';
import { makePgn } from './writer.ts';

const movetextOf = (line) => makePgn({ fen: null, result: '*', tags: {} }, line).split('\n\n')[1];

test('a score is written in pawns, with two decimals', () => {
  for (const cp of [0, -0, 5, -5, 10, -99, 100, -101, 2423, 20_000, 12.5])
    expect(makeEvalCommand({ cp }, 0)).toBe(`[%eval ${(cp / 100).toFixed(2)}]`);
});

test('a line has 79 characters at most, unless the next would start like a tag or an escape', () => {
  const long = 'x'.repeat(75);
  const wrapped = (word) => movetextOf(plainLine([], [`${long} ${word}`])).replace(long, '…');
  expect(['a', 'ab', '%a', '[a b]', '[%a b]'].map(wrapped)).toEqual([
    '{ … a\n} *',
    '{ …\nab } *',
    '{ … %a\n} *',
    '{ … [a b]\n} *',
    '{ …\n[%a b] } *',
  ]);
});

test("Black's move is numbered after a comment or a variation, but not after a glyph or a blank", () => {
  const after = (notes) => {
    const line = plainLine(['e4', 'e5']);
    Object.assign(line.moves[0], notes);
    return movetextOf(line);
  };
  const notes = [{ comments: ['a{b}\x07c'] }, { variations: [plainLine(['d4'])] }, { nags: [1], comments: [' '] }];
  expect(notes.map(after)).toEqual(['1. e4 { a(b) c } 1... e5 *', '1. e4 ( 1. d4 ) 1... e5 *', '1. e4 $1 e5 *']);
});
