import { afterAll, expect, test } from 'vitest';
import { analysisOf, gamesOf, pgnOf } from '../../test/support/games.ts';
import { analyseGame } from '../analysis/analyse.ts';
import { EnginePool } from '../engine/pool.ts';
import { saveAnalysis } from '../store/analyses.ts';
import { addGame, deleteGames } from '../store/games.ts';
import { IN_MEMORY, Library } from '../store/library.ts';
import { practiceOrder } from '../training/order.ts';
import { findPatterns } from './patterns.ts';
import { deckOf, nextCard, recordAttempt, studyPgn, tryCard } from './training.ts';

const engines = new EnginePool({ workers: 1 });
afterAll(() => engines.close());
const keys = ['me'];
const NOW = new Date('2025-06-01T12:00:00Z');
const later = (minutes) => new Date(NOW.getTime() + minutes * 60_000);

async function setUp(games) {
  const library = new Library(IN_MEMORY);
  const stored = [];
  for (const [index, [moves, scores, FEN]] of games.entries()) {
    const { game } = addGame(
      library,
      gamesOf(pgnOf({ White: 'Me', Black: `Rival ${index}`, ...(FEN && { FEN }) }, moves))[0],
    );
    saveAnalysis(
      library,
      game.id,
      scores ? analysisOf(scores) : await engines.run((engine) => analyseGame(game, engine, 'quick')),
    );
    stored.push(game);
  }
  const candidates = practiceOrder(findPatterns(library, { name: 'Me', keys }).history, []);
  const next = (now = NOW, seen = []) => nextCard(library, keys, engines, { candidates, onlyThese: false, seen }, now);
  return { library, stored, candidates, next };
}

test('a repeat comes first, once; a false error and a decided one never come', async () => {
  const { next } = await setUp([
    ['1. e4 e5 2. Ba6'],
    ['1. e4 e5 2. Ba6'],
    ['1. d4 d5 2. Bh6'],
    ['1. e4', [[0, 'd2d4'], -300]],
    ['1. Kh1', [[1000, 'd1d7'], 600], '6k1/8/8/8/8/8/8/3Q2K1 w - - 0 1'],
  ]);
  const first = await next();
  const second = await next(NOW, [first.id]);
  expect([first.puzzle.san, second.puzzle.san]).toEqual(['Ba6', 'Bh6']);
  expect(await next(NOW, [first.id, second.id])).toBeNull();
});

test('any good move is right, and a wrong one is refuted without giving the solution away', async () => {
  const { library, next } = await setUp([['1. e4 e5 2. Ba6']]);
  const { id, puzzle } = await next();
  const attempt = (uci) => tryCard(library, keys, engines, id, uci);
  for (const good of ['g1f3', 'b1c3']) expect((await attempt(good)).isRight).toBe(true);
  const wrong = await attempt('f1a6');
  expect(wrong).toMatchObject({ isRight: false, label: 'blunder' });
  expect(wrong.refutation.san[0]).toMatch(/xa6/);
  expect(wrong.explanation.text).not.toContain(puzzle.line[0]);
  expect(() => attempt('e1e8')).toThrow(/not legal/);
});

test('an underpromotion is told from a promotion', async () => {
  const { library, next } = await setUp([['1. f8=Q', undefined, '8/3q1P1k/7p/8/8/6P1/PP6/6K1 w - - 0 1']]);
  const { id, puzzle } = await next();
  expect(puzzle.line[0]).toBe('f8=N+');
  expect((await tryCard(library, keys, engines, id, 'f7f8n')).isRight).toBe(true);
  expect((await tryCard(library, keys, engines, id, 'f7f8q')).isRight).toBe(false);
});

test('a miss comes back in minutes and a success in days, whatever is analysed again', async () => {
  const { library, stored, next } = await setUp([['1. e4 e5 2. Ba6']]);
  const { id } = await next();
  recordAttempt(library, keys, id, 'wrong', NOW);
  expect(saveAnalysis(library, stored[0].id, analysisOf([0, 0, 0, 0], 'deep'))).toBe(true);
  expect(await next(later(1))).toBeNull();
  expect((await next(later(11))).id).toBe(id);
  recordAttempt(library, keys, id, 'right', later(11));
  expect(deckOf(library, keys, later(12 * 60))).toMatchObject({ due: 0, scheduled: 1 });
});

test('one position from two games is one card, shown with the move asked about, and goes with its game', async () => {
  const { library, stored, next } = await setUp([['1. e4 e5 2. Ba6'], ['1. e4 e5 2. Ke2']]);
  const first = await next();
  const request = { candidates: [{ gameId: stored[1].id, ply: 2 }], onlyThese: true, seen: [] };
  expect(await nextCard(library, keys, engines, request)).toMatchObject({
    id: first.id,
    puzzle: { san: 'Ke2', opponent: 'Rival 1' },
  });
  recordAttempt(library, keys, first.id, 'right', NOW);
  expect(deckOf(library, keys, NOW).scheduled).toBe(1);
  deleteGames(library, [stored[0].id]);
  expect(deckOf(library, keys, NOW).scheduled).toBe(0);
});

test('positions export as study chapters', async () => {
  const { library, candidates } = await setUp([['1. e4 e5 2. Ba6']]);
  const chapters = gamesOf(studyPgn(library, candidates));
  expect(chapters).toMatchObject([{ fen: 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2' }]);
  expect(chapters[0].text).toMatch(/\(\s2\. Ba6\s\$4/);
});
