import { Chess } from 'chessops/chess';
import { makeUci } from 'chessops/util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eachGameIn, movesInChessJs } from '../../test/support/chess-js.ts';
import { analysisOf, gamesOf, shortGames, textOf } from '../../test/support/games.ts';
import { oddGame, oddText, RUNS } from '../../test/support/odd-games.ts';
import { sanLine } from '../chess/notation.ts';
import { fenOf, legalMoves, positionsOf, startPosition } from '../chess/position.ts';
import { annotatedPgn } from '../export/annotated-pgn.ts';
import { studyOf } from '../export/study.ts';
import { mergeCopies } from './merge.ts';
import { PgnReader, parsePgn } from './reader.ts';

const legalGame = fc.array(fc.nat(), { minLength: 1, maxLength: 160, size: 'max' }).map((choices) => {
  const position = Chess.default();
  return choices.flatMap((choice) => {
    const moves = legalMoves(position);
    const move = moves[choice % moves.length];
    if (move) position.play(move);
    return move ? [makeUci(move)] : [];
  });
});

const inLetters = (letters) => (san) => san.replace(/[KQRBN]/g, (piece) => [...letters]['KQRBN'.indexOf(piece)]);
const spelling = fc.constantFrom(
  (san) => san,
  (san) => san.replaceAll('O', '0').replace('x', ':').replace('=', ''),
  (san) => san.replace(/[+#]/, '').replace(/=(.)/, '($1)'),
  (_, uci) => uci,
  inLetters('♔♕♖♗♘'),
  inLetters('KDTLS'),
  inLetters('KDTLP'),
);
const gap = fc.constantFrom(' ', '\n', '\r\n', '\n\n', '\u00a0', ' {a (b} ', '!? ', ' $2 ', ' (-- --) ', ' ; Nf3\n');

test('any legal game, in any accepted form, reads back the same', () => {
  const property = fc.property(legalGame, spelling, fc.array(gap, { minLength: 1 }), (moves, spell, gaps) => {
    const words = sanLine(Chess.default(), moves).map(
      (san, ply) => `${ply % 2 === 0 ? `${ply / 2 + 1}.` : ''}${spell(san, moves[ply])}${gaps[ply % gaps.length]}`,
    );
    expect(gamesOf(`[Event "?"]\n\n${words.join('')} *`).map((game) => game.moves)).toEqual([moves]);
  });
  fc.assert(property, RUNS);
});

const ORIGINAL = `${textOf(shortGames(2))}[Event "Notes"]\n\n{start} 1. e4! {one} e5 (1... c5 2. Nf3 (2. c3) d6) 2. Nf3 $1 ; rest\nNc6 1-0\n`;
const insertion = fc.oneof(
  fc.constantFrom(...'{}()[]"\\;%$*\n.-', '', '1-0', '[Event "', '--', ' 1. e4 ', '[%eval ', '[FEN "x"]'),
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const mutated = fc
  .array(fc.tuple(fc.integer({ min: 0, max: ORIGINAL.length }), fc.nat(12), insertion), { minLength: 1, maxLength: 6 })
  .map((edits) => edits.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), ORIGINAL));

test('no mutation crashes the reader, and what it accepts is written so that it reads back the same', () => {
  const property = fc.property(mutated, (text) => {
    expect(parsePgn(text).length).toBeGreaterThan(0);
    for (const game of gamesOf(text)) {
      const written = annotatedPgn(game, undefined, 'centipawn');
      const again = gamesOf(written);
      expect(again.map(({ moves, result }) => ({ moves, result }))).toEqual([
        { moves: game.moves, result: game.result },
      ]);
      expect(annotatedPgn(again[0], undefined, 'centipawn')).toBe(written);
    }
  });
  fc.assert(property, RUNS);
});

const sansOf = ({ fen, moves }) => sanLine(startPosition(fen), moves);

/** Scores that make errors of many moves, each with a better line. */
const swinging = (game) =>
  analysisOf(
    positionsOf(game).map((position, ply) =>
      position.isEnd() ? null : [[0, -400, 300][ply % 3], makeUci(legalMoves(position)[0])],
    ),
  );

test('any export loads in chess.js, reads back the same, and adds nothing to the game that it came from', () => {
  const property = fc.property(oddGame, fc.boolean(), (text, isAnalysed) => {
    const [game] = gamesOf(text);
    const exported = (some) => annotatedPgn(some, isAnalysed ? swinging(game) : undefined, 'centipawn');
    const written = exported(game);
    expect(movesInChessJs(written)).toEqual(sansOf(game));
    const { fen, moves, clocks, result, tags } = game;
    const again = gamesOf(written);
    expect(again).toMatchObject([{ fen, moves, clocks, result, tags }]);
    expect(exported(again[0])).toBe(written);
    // Two sets of scores may be merged into a new text, with its commands in another order.
    if (!game.evals) expect(exported(mergeCopies(game, again[0]))).toBe(written);
  });
  fc.assert(property, RUNS);
});

test('a study loads in chess.js, whatever its words', () => {
  const property = fc.property(legalGame, oddText, oddText, (moves, name, note) => {
    const fen = fenOf(positionsOf({ fen: null, moves })[moves.length >> 1]);
    const chapter = { name, tags: { StudyName: note }, fen, task: [note, name], note };
    const study = studyOf([moves.slice(moves.length >> 1), []].map((solution) => ({ ...chapter, solution })));
    expect(eachGameIn(study).map(movesInChessJs)).toEqual([...gamesOf(study).map(sansOf), []]);
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 4 });
});

test('where a file is cut into pieces makes no difference', () => {
  const text = textOf(shortGames(60));
  const whole = parsePgn(text);
  for (const size of [97, 4096, 33_000]) {
    const reader = new PgnReader();
    const pieces = text.match(new RegExp(`[^]{1,${size}}`, 'g'));
    expect([...pieces.flatMap((piece) => [...reader.push(piece)]), ...reader.end()]).toEqual(whole);
  }
});
