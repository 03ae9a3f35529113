import { text as textOf } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { movesInChessJs } from '../../test/support/chess-js.ts';
import { faultText } from '../../test/support/faults.ts';
import { analysisOf, gameOf, gamesOf, pgnOf } from '../../test/support/games.ts';
import { EVERYONE, sessionWith } from '../../test/support/session.ts';
import { exportGames } from '../app/library/export.ts';
import { annotatedPgn } from './annotated-pgn.ts';

const NOTED = '{Before} 1. f3!? {Mein Plan [%clk 0:03:00]} (1. Sf3 -- 2. Sc3 (2. Xz9 junk)) e5 2. g4 Dh4# 0-1';
const ANALYSIS = analysisOf([[20, 'e2e4 e7e5'], [-70, 'e7e5'], [-70, 'b1c3'], ['#-1', 'd8h4'], null]);
const flat = (pgn) => pgn.slice(pgn.indexOf('\n\n')).replace(/\s+/g, ' ').trim();

test("annotated PGN has the scores, labels and better lines beside the user's own notes", () => {
  const withoutOurWords = flat(annotatedPgn(gameOf(NOTED), ANALYSIS, 'centipawn')).replace(
    /\(Pawnprint: [^)]*\)/g,
    '…',
  );
  expect(withoutOurWords).toBe(
    '{ Before … } 1. f3 $5 { [%eval -0.70,10] [%clk 0:03:00] Mein Plan … } ( 1. Nf3 { -- 2. Sc3 (2. Xz9 junk) } ) ' +
      '( 1. e4 { … } 1... e5 ) 1... e5 { [%eval -0.70,10] } 2. g4 $4 { [%eval #-1,10] … } ( 2. Nc3 { … } ) 2... Qh4# { … } 0-1',
  );
});

test('annotating an export again replaces our notes and adds none twice', () => {
  const once = annotatedPgn(gameOf(NOTED), ANALYSIS, 'centipawn');
  expect(annotatedPgn(gamesOf(once)[0], ANALYSIS, 'centipawn')).toBe(once);
  const lenient = analysisOf([0, 0, 0, 0, null]);
  expect(annotatedPgn(gamesOf(once)[0], lenient, 'centipawn')).toBe(annotatedPgn(gameOf(NOTED), lenient, 'centipawn'));
});

test('what somebody writes beside our notes survives', () => {
  const edited = annotatedPgn(gameOf(NOTED), ANALYSIS, 'centipawn')
    .replace(/Pawnprint:\sBlunder[^)]*\)/, '$& Look at h4')
    .replace(/checked\)/, '$& My idea');
  const again = flat(annotatedPgn(gamesOf(edited)[0], ANALYSIS, 'centipawn'));
  expect(again).toMatch(/My idea.*Look at h4/);
  expect(again.match(/Pawnprint: Blunder/g)).toHaveLength(1);
});

test('a shuffled start is tagged so that other programs read it', () => {
  const pgn = annotatedPgn(gameOf('1. O-O-O+', '3k4/8/8/8/8/8/8/R4K2 w A - 0 1'), undefined, 'centipawn');
  expect(pgn).toMatch(/\[Variant "Chess960"\]\n\[SetUp "1"\]\n\[FEN /);
});

test('names stay text in a spreadsheet, and numbers stay numbers', async () => {
  const scored = '1. f3 {[%eval -0.6]} e5 {[%eval -0.5]} *';
  const session = await sessionWith(pgnOf({ White: '=SUM(A1)', Black: 'Surname, \\"First\\"' }, scored), {
    useEvals: true,
  });
  const text = (format) => textOf(exportGames(session, EVERYONE, format));
  expect(await text('csv')).toContain(`,'=SUM(A1),"Surname, ""First""",`);
  expect(await text('moves-csv')).toContain(",1,white,'=SUM(A1),f3,inaccuracy,75,-0.6,");
  expect(JSON.parse(await text('json')).games).toMatchObject([
    { white: '=SUM(A1)', moves: [{ loss: 75 }, { loss: 10 }] },
  ]);
});

test('a game that ends in a stray number is written so that it reads back', () => {
  const [game] = gamesOf('1. e4 e5 2\n\n[Event "Next"]\n\n1. d4');
  expect(gamesOf(annotatedPgn(game, undefined, 'centipawn'))).toMatchObject([{ moves: game.moves }]);
});

test('chess.js loads the analysed export of export-comments-in-a-row', () => {
  const [game] = gamesOf(faultText('export-comments-in-a-row'));
  const analysis = analysisOf([
    [20, 'e2e4'],
    [20, 'e7e5'],
    [20, 'g1f3'],
    [20, 'b8c6'],
    [900, 'f3g5'],
    [900, 'b8c6'],
  ]);
  const pgn = annotatedPgn(game, analysis, 'centipawn');
  expect(pgn).toContain('Blunder');
  expect(movesInChessJs(pgn)).toEqual(['e4', 'e5', 'Nf3', 'Qg5', 'Nxg5']);
});
