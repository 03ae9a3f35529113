import { describe, expect, test } from 'vitest';
import { faultText } from '../../test/support/faults.ts';
import { gamesOf, pgnOf } from '../../test/support/games.ts';
import { parsePgn } from './reader.ts';
import { treeOf } from './tree.ts';
import { makePgn } from './writer.ts';

const written = (game) => makePgn(game, treeOf(game));

describe('an oddly named tag', () => {
  test('the file tag-name-space', () =>
    expect(parsePgn(faultText('tag-name-space'))).toMatchObject([
      { game: { white: 'Alder, Mira', tags: { WhiteTeam: 'Riverton A' }, moves: { length: 6 } } },
    ]));

  test('the file export-tag-name', () =>
    expect(written(gamesOf(faultText('export-tag-name'))[0])).toContain('\n[WhiteType "human"]\n'));

  test.each([
    ['White Elo', { WhiteElo: 'x' }],
    ['time-control', { TimeControl: 'x' }],
    ["White's team", { WhitesTeam: 'x' }],
    ['Équipe.Blanc', { EquipeBlanc: 'x' }],
    ['Тур', { Tag: 'Тур: x' }],
    ['1st', { Tag1st: 'x' }],
    ['White:', { OtherWhite: 'x' }],
    ['Source_2', { Source_2: 'x' }],
  ])('%s, first or last', (name, tags) => {
    const games = gamesOf(pgnOf({ [name]: 'x', White: 'A' }) + pgnOf({ White: 'A', [name]: 'x' }));
    expect(games.map((game) => game.tags)).toEqual(Array(2).fill({ White: 'A', ...tags }));
  });

  test('that was stored as it came is written under a legal name', () =>
    expect(written({ ...gamesOf('1. e4 *')[0], tags: { 'White-Team': 'A' } })).toContain('\n[WhiteTeam "A"]\n'));

  test('is named as the cause if it is broken', () =>
    expect(parsePgn('[Event "?"]\n[White Team "A]\n\n1. e4 e5 *')).toMatchObject([
      { notice: { code: 'malformedTag' } },
    ]));

  test('is not a remark among the moves', () =>
    expect(gamesOf('[Event "?"]\n\n1. e4 e5 [as in "My System"] 2. Nf3 Nc6 *')).toEqual([]));
});

describe('a brace inside a comment', () => {
  test('the file brace-in-comment', () => {
    const [{ game }] = parsePgn(faultText('brace-in-comment'));
    expect(game.moves).toHaveLength(10);
    expect(written(game).replaceAll('\n', ' ')).toContain('{ Quieter was (4. d3 Bc5 (and then c3.) } 4... d5');
  });

  const read = (rest) => parsePgn(`[Event "?"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 ${rest} 1-0`).at(-1);

  test.each([
    ['{Now d5 {best} d5 5. exd5', 9],
    ['{Or 4. d3 Bc5 {quiet} and 5. c3 {slow} too} d5', 8],
    ['{Sad :-{ } d5', 8],
    ['{Or 4. Nc3 {quiet}', 7],
    ['(4. d3 {or Bc5 {quiet}) d5 5. exd5', 9],
  ])('is part of it in %s', (rest, plies) => expect(read(rest).game.moves).toHaveLength(plies));

  test.each([
    '{Oops d5 5. exd5 {good} h6 6. a3 a6',
    '{Oops d5 {good} 5. h3 h6',
    '{Oops d5 5. exd5 {good} h6',
    '{Oops d5 5. exd5 {good}',
    '{Oops d5 5. exd5 $1 (5. Bb3) {good}',
    '{Oops d5 (4... h6 {bad}) 5. exd5',
    '(4. d3 {Oops) d5 5. exd5 {good} h6',
    '(4. d3 {Oops) d5 (4... h6 {bad}) 5. h3 a6',
  ])('shows that it was never closed in %s', (rest) => expect(read(rest).notice.code).toBe('unclosedComment'));
});

test.each([
  ['0-0', '0-0', 6],
  ['0-0', '4. a3 0-0', 7],
  ['0-0', '4. 0-0 0-0', 7],
  ['0:0', '0–0', 6],
  ['0-0', '4. 0-0', 7],
  ['0-0', '4. a3 0-0 *', 8],
  ['*', '0-0', 7],
])('under the result %s, a game that ends in %s has %i plies', (Result, end, plies) => {
  const [game] = gamesOf(pgnOf({ Result }, `1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 ${end}`));
  expect([game.moves.length, game.result]).toEqual([plies, '*']);
  expect(gamesOf(written(game))[0].moves).toEqual(game.moves);
});
