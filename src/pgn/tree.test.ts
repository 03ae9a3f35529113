import { describe, expect, test } from 'vitest';
import { movesInChessJs } from '../../test/support/chess-js.ts';
import { faultText } from '../../test/support/faults.ts';
import { gamesOf } from '../../test/support/games.ts';
import { treeOf } from './tree.ts';
import { makePgn } from './writer.ts';

function written(text) {
  const [game] = gamesOf(text);
  const pgn = makePgn(game, treeOf(game));
  expect(movesInChessJs(pgn)).toHaveLength(game.moves.length);
  return pgn.slice(pgn.indexOf('\n\n')).trim();
}
const flat = (text) => written(text).replace(/\s+/g, ' ');

describe('a variation keeps its side', () => {
  test('the file continuation-changes-side', () =>
    expect(flat(faultText('continuation-changes-side'))).toContain(
      '6. a3 ( 6. a3 O-O { would have followed } 7. O-O ) 1/2-1/2',
    ));

  const START = '1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5';
  test.each([
    ['4. a3 (4... O-O) d6', '4. a3 d6 ( 4... O-O )'],
    ['4. a3 (... O-O) d6', '4. a3 d6 ( 4... O-O )'],
    ['4. a3 d6 (5. O-O) 5. h3', '4. a3 d6 5. h3 ( 5. O-O )'],
    ['4. a3 d6 (4. O-O)', '4. a3 ( 4. O-O ) 4... d6'],
    ['4. a3 d6 (4. h6)', '4. a3 d6 ( 4... h6 )'],
    ['4. a3 (h6)', '4. a3 ( 4. a3 h6 )'],
    ['4. a3 (O-O)', '4. a3 ( 4. O-O )'],
    ['4. a3 (4. h3 (4... O-O))', '4. a3 ( 4. h3 ( 4. h3 O-O ) )'],
    ['4. Ng5 (9... h3) d6', '4. Ng5 { 9... h3 } 4... d6'],
    ['4. Kf1 d6 (5. O-O)', '4. Kf1 d6 { 5. O-O }'],
  ])('%s', (moves, expected) => expect(flat(`${START} ${moves} *`)).toBe(`${START} ${expected} *`));

  test('where the numbers start again from a set-up position', () =>
    expect(flat('[FEN "4k2r/8/8/8/8/8/P7/4K2R b Kk - 0 30"]\n1... Kd7 (2. O-O) 2. a3 (2. a4) *')).toBe(
      '30... Kd7 31. a3 ( 31. O-O ) ( 31. a4 ) *',
    ));
});

test.each([
  ['1. e4 ($142 1. d4) *', '1. e4 ( 1. d4 $142 ) *'],
  ['1. e4 (⌓1. d4! d5) *', '1. e4 ( 1. d4 $142 $1 d5 ) *'],
  ['[Event "?"] $1 (1. d4) 1. e4 *', '1. e4 $1 ( 1. d4 ) *'],
  ['1. e4 ({Or} 1. d4 {at once} d5) *', '1. e4 ( 1. d4 { Or at once } 1... d5 ) *'],
  ['1. e4 (1. d4 -- 2. c4 {[%clk 0:01:00] next}) *', '1. e4 ( 1. d4 { -- 2. c4 ( next) } ) *'],
  ['1. e4 e5 (1... Z0 2. d4) *', '1. e4 e5 { 1... Z0 2. d4 } *'],
])('nothing is lost of %s', (text, expected) => expect(flat(text)).toBe(expected));

test('the file comment-paragraphs', () =>
  expect(written(faultText('comment-paragraphs'))).toContain(
    '{ Before the game: tired.\n\nLesson: castle sooner.\n\nHomework: ten forks. }',
  ));

test('comments in a row become paragraphs, and none of those starts like a tag or an escape', () =>
  expect(written('1. e4 {[%clk 0:03:00]} {One\nline} {Two} {% sure} {[Event "x"]} *')).toBe(
    '1. e4 { [%clk 0:03:00] One line\n\nTwo\n\n % sure [Event "x"] } *',
  ));
