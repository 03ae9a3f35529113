import { INITIAL_FEN } from 'chessops/fen';
import { afterAll, expect, test } from 'vitest';
import { sharedEngine } from '../../../test/support/engine.ts';
import { analysisOf, gamesOf, pgnOf } from '../../../test/support/games.ts';
import { forPractice, practise, searchBriefly } from '../../../test/support/practice.ts';
import { gamesListed, sessionWith } from '../../../test/support/session.ts';
import { sentencesIn } from '../../../test/support/words.ts';
import { analyseGame } from '../../analysis/analyse.ts';
import { sanOf } from '../../chess/notation.ts';
import { startPosition } from '../../chess/position.ts';
import { EnginePool } from '../../engine/pool.ts';
import { factsAt } from '../../explain/facts.ts';
import { explainError } from '../../explain/words/explanation.ts';
import { judgeInReview } from '../../practice/judge.ts';
import { searchWith } from '../../practice/search.ts';
import { loadGame } from '../../store/games.ts';
import { findSession } from '../../store/practice.ts';
import { findAnalysed, keepAnalysis } from '../analysis/analyses.ts';
import { reportHtml } from '../coaching/report.ts';
import { removeGames } from '../library/games.ts';
import { errorsToPractise } from './errors.ts';
import { studyPgn } from './files.ts';
import { deckOf, judgeInSession, readyCards } from './sessions.ts';

const liveEngine = new EnginePool({ ...sharedEngine, workers: 1 });
afterAll(() => liveEngine.close());
const search = searchWith(liveEngine);

searchBriefly();

const view = { player: { name: 'Me', keys: ['me'] }, filter: {}, scale: 'centipawn' };
const onLichess = { ...view, scale: 'lichess' };
const NOW = new Date('2025-06-01T12:00:00Z');
const later = (minutes) => new Date(NOW.getTime() + minutes * 60_000);

async function setUp(games) {
  const texts = games.map(([moves, , FEN], index) =>
    pgnOf({ White: 'Me', Black: `Rival ${index}`, ...(FEN && { FEN }) }, moves),
  );
  const session = forPractice(await sessionWith(texts.join('')), liveEngine);
  const { library } = session;
  const stored = gamesListed(library)
    .toReversed()
    .map(({ id }) => loadGame(library, id));
  const keep = (game, analysis) => library.write(() => keepAnalysis(library, game, analysis));
  for (const [index, game] of stored.entries()) {
    const scores = games[index][1];
    await keep(
      game,
      scores
        ? { ...analysisOf(scores), probes: [] }
        : await liveEngine.run((engine) => analyseGame(game, engine, 'quick')),
    );
  }
  return { session, stored, keep, candidates: await errorsToPractise(session, view) };
}

const movesAsked = ({ cards }) => cards.map(({ played }) => played[0]);

test('a repeat comes once; a false error and a decided one never come', async () => {
  const { session } = await setUp([
    ['1. e4 e5 2. Ba6'],
    ['1. e4 e5 2. Ba6'],
    ['1. d4 d5 2. Bh6'],
    ['1. e4', [[0, 'd2d4'], -300]],
    ['1. Kh1', [[1000, 'd1d7'], 600], '6k1/8/8/8/8/8/8/3Q2K1 w - - 0 1'],
  ]);
  expect(movesAsked(await practise(session, view)).sort()).toEqual(['c1h6', 'f1a6']);
});

test('a study has the positions in the order in which a session asks them, and then the slighter errors', async () => {
  const { session, stored, candidates } = await setUp([
    ['1. e4 e5 2. Ba6'],
    ['1. e4 e5 2. Ba6'],
    ['1. d4 d5 2. Bh6'],
    ['1. h4'],
  ]);
  const { cards } = await practise(session, view);
  expect(cards).toHaveLength(2);
  expect(candidates.slice(0, 3)).toMatchObject([
    ...cards.map(({ game: { gameId, ply } }) => ({ gameId, ply })),
    { gameId: stored[3].id },
  ]);
});

test('a card and a review judge a try alike: any good move is right, and a wrong one is refuted', async () => {
  const { session, stored } = await setUp([['1. e4 e5 2. Ba6']]);
  const { cards, tryMove } = await practise(session, view);
  const inReview = (uci, scale = 'centipawn') =>
    judgeInReview(findAnalysed(session.library, stored[0].id), 2, uci, scale, search);
  for (const good of ['g1f3', 'b1c3'])
    expect([(await tryMove(good)).verdict, (await inReview(good)).isRight]).toEqual(['right', true]);
  const [onCard, wrong] = [await tryMove('f1a6'), await inReview('f1a6')];
  expect([onCard.verdict, wrong.isRight, wrong.label]).toEqual(['wrong', false, 'blunder']);
  for (const [reply] of [onCard.refutation, wrong.refutation.uci]) expect(reply).toMatch(/a6$/);
  const solution = sanOf(startPosition(cards[0].fen), cards[0].best[0]);
  for (const text of [onCard.text, wrong.explanation.text]) expect(text).not.toContain(solution);
  expect(await inReview('b1c3', 'lichess')).toMatchObject({ isRight: true, label: 'none' });
  await expect(tryMove('e1e8')).rejects.toMatchObject({ notice: { code: 'illegalTry' } });
});

test('the move that the review recommends is right, on a card and in the review, before its check and after', async () => {
  const fen = 'r2qk2r/ppp1bpp1/3p1n1p/4p3/Q1PnP1b1/2N2NP1/PP1P1PBP/R1B1R1K1 b kq - 5 9';
  const { session, stored } = await setUp([['9... Kf8', [[-300, 'b7b5'], 0], fen]]);
  const asBlack = { ...view, player: { name: 'Rival 0', keys: ['rival 0'] } };
  const analysed = () => findAnalysed(session.library, stored[0].id);
  const isRightInReview = async (uci) => (await judgeInReview(analysed(), 0, uci, view.scale, search)).isRight;
  expect(await isRightInReview('b7b5')).toBe(true);
  const { tryMove } = await practise(session, asBlack, { refs: [{ gameId: stored[0].id, ply: 0 }] });
  const [{ better }] = analysed().analysis.checks;
  expect([(await tryMove(better)).verdict, await isRightInReview(better)]).toEqual(['right', true]);
});

test('an underpromotion is told from a promotion', async () => {
  const { session, stored } = await setUp([['1. f8=Q', undefined, '8/3q1P1k/7p/8/8/6P1/PP6/6K1 w - - 0 1']]);
  const { cards, tryMove } = await practise(session, view, { game: stored[0].id });
  expect(cards[0].best[0]).toBe('f7f8n');
  expect([(await tryMove('f7f8n')).verdict, (await tryMove('f7f8q')).verdict]).toEqual(['right', 'wrong']);
});

test('a miss comes back in minutes and a success in days, whatever is analysed again', async () => {
  const { session, stored, keep } = await setUp([['1. e4 e5 2. Ba6']]);
  await (await practise(session, view, {}, NOW)).answer('wrong');
  expect(await keep(stored[0], { ...analysisOf([0, 0, 0, 0], 'deep'), probes: [] })).toBe(true);
  expect(movesAsked(await practise(session, view, {}, later(1)))).toEqual([]);
  const again = await practise(session, view, {}, later(11));
  expect(movesAsked(again)).toEqual(['f1a6']);
  await again.answer('right');
  expect(deckOf(session, view, later(11 * 60))).toMatchObject({ due: 0, scheduled: 1 });
});

test('one position from two games is one card, shown with the move asked about, and goes with the last', async () => {
  const { session, stored } = await setUp([['1. e4 e5 2. Ba6'], ['1. e4 e5 2. Ke2']]);
  const [first, second] = [
    await practise(session, view, { game: stored[0].id }, NOW),
    await practise(session, view, { game: stored[1].id }),
  ];
  expect([second.cards[0].card, movesAsked(second)]).toEqual([first.cards[0].card, ['e1e2']]);
  await first.answer('right');
  expect(deckOf(session, view, NOW).scheduled).toBe(1);
  await removeGames(session, [stored[0].id]);
  expect(deckOf(session, view, NOW).scheduled).toBe(1);
  await removeGames(session, [stored[1].id]);
  expect(deckOf(session, view, NOW).scheduled).toBe(0);
});

test("a card's reason is its review's, from one stored check, and its session holds none of our words", async () => {
  const { session, stored } = await setUp([['1. e4 e5 2. Ba6']]);
  const { cards, sitting } = await practise(session, view, { game: stored[0].id });
  const { game, analysis } = findAnalysed(session.library, stored[0].id);
  const [{ reason, best, why }] = cards;
  expect([analysis.checks, reason]).toMatchObject([
    [{ ply: 2, better: best[0] }],
    explainError(factsAt({ game, analysis }, 2, 'white')).explanation.text,
  ]);
  expect([why.includes('Rival 0'), sentencesIn(findSession(session.library, sitting))]).toEqual([true, []]);
});

test('a card whose game is deleted is still asked and judged', async () => {
  const { session, stored } = await setUp([['1. e4 e5 2. Ba6']]);
  const { sitting, cards, tryMove } = await practise(session, view);
  await removeGames(session, [stored[0].id]);
  const [card] = (await readyCards(session, sitting, 1)).cards;
  const promptsOf = ({ steps }) => steps.map(({ prompt }) => prompt);
  expect([card.game, card.best, promptsOf(card)]).toEqual([null, cards[0].best, promptsOf(cards[0])]);
  expect([(await tryMove('g1f3')).verdict, (await tryMove('f1a6')).verdict]).toEqual(['right', 'wrong']);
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
  expect(await reportHtml(session, view)).not.toContain('class="solutions"');
  expect(await reportHtml(session, onLichess)).toContain('class="solutions"');
});

test('and so does a card, whichever scale it was first made on', async () => {
  const { session } = await setUp([['1. e4 e5 2. Ba6']]);
  const first = await practise(session, view, {}, NOW);
  await first.answer('wrong');
  const due = await practise(session, onLichess, {}, later(11));
  expect([movesAsked(due), (await due.tryMove('b1c3')).verdict]).toEqual([['f1a6'], 'right']);

  // By this engine 1.h3 gives up 70 of 490 centipawns, which is an error on only one of the scales.
  const fixedScores = async ({ position }) => [
    position.turn === 'white' ? { score: { cp: 490 }, line: ['e2e4'] } : { score: { cp: 420 }, line: ['d7d5'] },
  ];
  const ahead = { ...session, liveEngine: { run: (task) => task({ newGame() {}, search: fixedScores }) } };
  const step = { fen: INITIAL_FEN, moves: [], ask: 'better', answers: [] };
  const verdictIn = async ({ sitting }) => (await judgeInSession(ahead, { sitting, index: 0 }, step, 'h2h3')).verdict;
  expect([await verdictIn(first), await verdictIn(due)]).toEqual(['aside', 'right']);
});
