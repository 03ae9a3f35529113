import { expect, test } from 'vitest';
import { gameOf, gamesOf } from '../../test/support/games.ts';
import { positionAt } from '../chess/position.ts';
import { studyOf } from './study.ts';

/** As Lichess decides it on import. */
const sideFaced = (game) => (game.result === '*' ? positionAt(game, game.moves.length).turn : 'white');

function chapterOf(fen, line, more = {}) {
  const solution = line ? gameOf(line, fen).moves : [];
  const [game] = gamesOf(studyOf([{ name: 'A', tags: {}, fen, task: ['Solve it.'], solution, ...more }]));
  return { ...game, text: game.text.replace(/\s+/g, ' ') };
}

const AFTER_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1';

test.each([
  ['five plies', AFTER_E4, 'e5 Nf3 Nc6 Bb5 a6', 'black', 4, /\{[^}]*a6/],
  ['a long line', AFTER_E4, 'e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6', 'black', 6, '4. Ba4 *'],
  ["White's mate in one", '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1', 'Ra8#', 'white', 1, 'Ra8# 1-0'],
  ["Black's mate in two", 'r2k4/8/8/8/8/4R3/5PPP/6K1 b - - 0 1', 'Ra1+ Re1 Rxe1#', 'black', 2, /\{[^}]*Rxe1#/],
  ["Black's mate in one", 'r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1', 'Ra1#', 'white', 1, /\{[^}]*Black/],
])('the chapter of %s', (_, fen, line, side, plies, words) => {
  const chapter = chapterOf(fen, line);
  expect([sideFaced(chapter), chapter.moves.length]).toEqual([side, plies]);
  expect(chapter.text).toMatch(words);
});

test("the game's move is a variation only where it is not the answer", () => {
  const played = { san: 'e5', uci: 'e7e5', label: 'best', explanation: null };
  expect(chapterOf(AFTER_E4, 'c5 Nf3', { played }).text).toMatch(/c5 \( 1\.\.\. e5 \{[^}]+\} \)/);
  expect(chapterOf(AFTER_E4, 'e5 Nf3', { played }).text).toMatch(/1\.\.\. e5 \{[^}]+\} 2\. Nf3/);
});
