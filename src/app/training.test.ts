import { afterAll, expect, test } from 'vitest';
import { analysisOf, gamesOf, pgnOf } from '../../test/support/games.ts';
import { gamesListed, sessionWith } from '../../test/support/session.ts';
import { analyseGame } from '../analysis/analyse.ts';
import { EnginePool } from '../engine/pool.ts';
import { processEngines } from '../node/engine-process.ts';
import { loadGame } from '../store/games.ts';
import { lookWith } from '../training/spot.ts';
import { keepAnalysis } from './analyses.ts';
import { removeGames } from './games.ts';
import { findPatternsToPractise } from './patterns.ts';
import { reportHtml } from './report.ts';
import { studyPgn } from './study.ts';
import { deckOf, nextCard, recordAttempt, tryCard } from './training.ts';

const pool = new EnginePool({ ...processEngines({}), workers: 1 });
afterAll(() => pool.close());

// Every search of a card starts from a clean state, so the tests that ask the same one can share it.
const look = lookWith((task) => pool.run(task));
const searches = new Map();
function search(request) {
  const key = JSON.stringify({ ...request, position: undefined });
  if (!searches.has(key)) searches.set(key, look(request));
  return searches.get(key);
}
const liveEngine = { run: (task) => task({ newGame: async () => {}, search }) };

const view = { player: { name: 'Me', keys: ['me'] }, filter: {}, scale: 'centipawn' };
const onLichess = { ...view, scale: 'lichess' };
const NOW = new Date('2025-06-01T12:00:00Z');
const later = (minutes) => new Date(NOW.getTime() + minutes * 60_000);

async function setUp(games) {
  const texts = games.map(([moves, , FEN], index) =>
    pgnOf({ White: 'Me', Black: `Rival ${index}`, ...(FEN && { FEN }) }, moves),
  );
  const session = { ...(await sessionWith(texts.join(''))), liveEngine };
  const { library } = session;
  const stored = gamesListed(library)
    .toReversed()
    .map(({ id }) => loadGame(library, id));
  const keep = (game, analysis) => library.write(() => keepAnalysis(library, game, analysis));
  for (const [index, game] of stored.entries()) {
    const scores = games[index][1];
    await keep(game, scores ? analysisOf(scores) : await pool.run((engine) => analyseGame(game, engine, 'quick')));
  }
  const candidates = (await findPatternsToPractise(session, view)).practice;
  const next = (now = NOW, seen = [], seenAs = view) =>
    nextCard(session, seenAs, { candidates, onlyThese: false, seen }, now);
  return { session, stored, keep, candidates, next };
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
  const { session, next } = await setUp([['1. e4 e5 2. Ba6']]);
  const { id, puzzle } = await next();
  const attempt = (uci) => tryCard(session, view, id, uci);
  for (const good of ['g1f3', 'b1c3']) expect((await attempt(good)).isRight).toBe(true);
  const wrong = await attempt('f1a6');
  expect(wrong).toMatchObject({ isRight: false, label: 'blunder' });
  expect(wrong.refutation.san[0]).toMatch(/xa6/);
  expect(wrong.explanation.text).not.toContain(puzzle.line[0]);
  await expect(attempt('e1e8')).rejects.toThrow(/not legal/);
});

test('the move that the review recommends is right', async () => {
  const fen = 'r2qk2r/ppp1bpp1/3p1n1p/4p3/Q1PnP1b1/2N2NP1/PP1P1PBP/R1B1R1K1 b kq - 5 9';
  const { session, stored } = await setUp([['9... Kf8', [[-300, 'b7b5'], 0], fen]]);
  const asBlack = { ...view, player: { name: 'Rival 0', keys: ['rival 0'] } };
  const request = { candidates: [{ gameId: stored[0].id, ply: 0 }], onlyThese: true, seen: [] };
  const { id } = await nextCard(session, asBlack, request, NOW);
  expect(await tryCard(session, asBlack, id, 'b7b5')).toMatchObject({ isRight: true, san: 'b5' });
});

test('an underpromotion is told from a promotion', async () => {
  const { session, next } = await setUp([['1. f8=Q', undefined, '8/3q1P1k/7p/8/8/6P1/PP6/6K1 w - - 0 1']]);
  const { id, puzzle } = await next();
  expect(puzzle.line[0]).toBe('f8=N+');
  expect((await tryCard(session, view, id, 'f7f8n')).isRight).toBe(true);
  expect((await tryCard(session, view, id, 'f7f8q')).isRight).toBe(false);
});

test('a miss comes back in minutes and a success in days, whatever is analysed again', async () => {
  const { session, stored, keep, next } = await setUp([['1. e4 e5 2. Ba6']]);
  const { id } = await next();
  await recordAttempt(session, view, id, 'wrong', NOW);
  expect(await keep(stored[0], analysisOf([0, 0, 0, 0], 'deep'))).toBe(true);
  expect(await next(later(1))).toBeNull();
  expect((await next(later(11))).id).toBe(id);
  await recordAttempt(session, view, id, 'right', later(11));
  expect(deckOf(session, view, later(11 * 60))).toMatchObject({ due: 0, scheduled: 1 });
});

test('one position from two games is one card, shown with the move asked about, and goes with the last', async () => {
  const { session, stored, next } = await setUp([['1. e4 e5 2. Ba6'], ['1. e4 e5 2. Ke2']]);
  const first = await next();
  const request = { candidates: [{ gameId: stored[1].id, ply: 2 }], onlyThese: true, seen: [] };
  expect(await nextCard(session, view, request, NOW)).toMatchObject({
    id: first.id,
    puzzle: { san: 'Ke2', opponent: 'Rival 1' },
  });
  await recordAttempt(session, view, first.id, 'right', NOW);
  expect(deckOf(session, view, NOW).scheduled).toBe(1);
  await removeGames(session, [stored[0].id]);
  expect(await nextCard(session, view, request, NOW)).toMatchObject({ schedule: { reps: 1 } });
  await removeGames(session, [stored[1].id]);
  expect(deckOf(session, view, NOW).scheduled).toBe(0);
});

test('positions export as study chapters', async () => {
  const { session, candidates } = await setUp([['1. e4 e5 2. Ba6']]);
  const chapters = gamesOf(await studyPgn(session, view, candidates));
  expect(chapters).toMatchObject([{ fen: 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2' }]);
  expect(chapters[0].text).toMatch(/\(\s2\. Ba6\s\$4/);
});

test("on Lichess's scale a study and a report grade by that scale", async () => {
  // So far ahead, the same centipawns cost less in winning chances.
  const { session, candidates } = await setUp([['1. e4 e5 2. Ba6', [0, 0, [490, 'g1f3'], [290, 'b7a6']]]]);
  expect(await studyPgn(session, view, candidates)).toMatch(/Ba6\s\$4/);
  expect(await studyPgn(session, onLichess, candidates)).toMatch(/Ba6\s\$2/);
  // As a blunder it is a close call, and those are left out of a report.
  expect(await reportHtml(session, view)).not.toContain('Positions to practise');
  expect(await reportHtml(session, onLichess)).toContain('Positions to practise');
});

test('and so do a card and a try, whichever scale the card was made on', async () => {
  const { session, next } = await setUp([['1. e4 e5 2. Ba6']]);
  const { id } = await next();
  await recordAttempt(session, view, id, 'wrong', NOW);
  expect((await next(later(11), [], onLichess)).puzzle).toMatchObject({ scale: 'lichess', label: 'blunder' });
  expect(await tryCard(session, onLichess, id, 'b1c3')).toMatchObject({ isRight: true, label: 'none' });
  expect((await tryCard(session, view, id, 'b1c3')).label).toMatch(/best|excellent/);
});
