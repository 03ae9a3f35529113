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
import { mean } from '../../grading/labels.ts';
import { judgeInReview } from '../../practice/judge.ts';
import { chanceAt } from '../../practice/rating.ts';
import { searchWith } from '../../practice/search.ts';
import { loadGame } from '../../store/games.ts';
import { findSession, loadAttempts } from '../../store/practice.ts';
import { findAnalysed, keepAnalysis } from '../analysis/analyses.ts';
import { HumanModel } from '../analysis/human-model.ts';
import { openList } from '../coaching/lists.ts';
import { reportHtml } from '../coaching/report.ts';
import { removeGames } from '../library/games.ts';
import { judgeInSession, keepAnswer } from './answers.ts';
import { courseOf, lessonToPractise, lessonToShare } from './course.ts';
import { errorsToPractise } from './errors.ts';
import { sessionStudyPgn, studyPgn } from './files.ts';
import { deckOf, resultsOf } from './record.ts';
import { readyCards, startSession } from './sessions.ts';

const liveEngine = new EnginePool({ ...sharedEngine, workers: 1 });
afterAll(() => liveEngine.close());
const search = searchWith(liveEngine);

searchBriefly();

const view = { player: { name: 'Me', keys: ['me'] }, filter: {}, scale: 'centipawn' };
const onLichess = { ...view, scale: 'lichess' };
const NOW = new Date('2025-06-01T12:00:00Z');
const later = (minutes) => new Date(NOW.getTime() + minutes * 60_000);

async function setUp(games, WhiteElo = 800) {
  const texts = games.map(([moves, , FEN], index) =>
    pgnOf({ White: 'Me', Black: `Rival ${index}`, WhiteElo, ...(FEN && { FEN }) }, moves),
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

const MISSED_FORK = ['30. Kd2 Kd7 1-0', undefined, 'r3k3/7p/8/3N4/8/8/PP6/4K3 w - - 0 30'];

test('an own error is followed by its idea in a new position, which is taught once and has no schedule', async () => {
  const { session } = await setUp([MISSED_FORK], 1400);
  const { all, sitting } = await practise(session, view, {}, NOW);
  expect(all.slice(0, 2)).toMatchObject([
    { kind: 'tactic', idea: 'fork' },
    { kind: 'fresh', idea: 'fork', teaches: 'fork', game: null, reason: expect.stringContaining('forking') },
  ]);
  expect(new Set(all.map(({ card }) => card)).size).toBe(10);
  expect(mean(all.map(({ rated }) => chanceAt(rated.rating, rated.difficulty)))).toBeCloseTo(0.75, 1);
  await keepAnswer(session, {
    sitting,
    index: 1,
    outcome: 'wrong',
    tries: [],
    at: NOW.toISOString(),
    day: '2025-06-01',
  });
  expect([deckOf(session, view, NOW), all[0].rated.rating]).toMatchObject([{ due: 0, scheduled: 0 }, 1400]);

  // The next visit opens on the idea that was missed, before any game is read or any search is made.
  const bare = { ...session, liveEngine: null, host: { ...session.host, runJob: null, model: null } };
  const next = await startSession(bare, view, {}, { day: '2025-06-02', now: later(1440) });
  expect(next.cards).toMatchObject([
    { kind: 'fresh', idea: 'fork', rated: { rating: resultsOf(session, sitting).rating.to } },
  ]);
  expect([next.cards[0].teaches, next.cards[0].card === all[1].card]).toEqual([undefined, false]);
  expect((await readyCards(session, next.id, 1)).cards[1]).toMatchObject({ kind: 'tactic', card: all[0].card });
});

test('a piece left standing is a card for a beginner, and not for a strong player who has a harder error', async () => {
  const games = [MISSED_FORK, ['1. e4 d5 2. Qg4 Bxg4 0-1']];
  const askedOf = async (rating) => movesAsked(await practise((await setUp(games, rating)).session, view));
  expect(await askedOf(900)).toContain('d1g4');
  expect(await askedOf(1600)).toEqual(['e1d2']);
});

test("a tactic that an opponent had is a fresh position, and its attempt is the player's", async () => {
  const allowed = ['30. Ke1 Nc2+ 31. Kd2 Nxa1 0-1', undefined, '4k3/ppp2p2/8/8/3n4/8/5PPP/R4K2 w - - 0 30'];
  const { session, stored } = await setUp([allowed], 1400);
  const { all, sitting } = await practise(session, view, { lesson: lessonToPractise(session, 'fork'), length: 2 });
  expect(all).toMatchObject([
    { game: null },
    { side: 'black', best: expect.arrayContaining(['d4c2']), game: { gameId: stored[0].id, ply: 1 } },
  ]);
  await keepAnswer(session, {
    sitting,
    index: 1,
    outcome: 'right',
    tries: [],
    at: NOW.toISOString(),
    day: '2025-06-01',
  });
  expect(loadAttempts(session.library, ['me'])).toMatchObject([{ idea: 'fork', theme: 'ideas' }]);
  expect((await courseOf(session, view)).lessons.find(({ id }) => id === 'fork')).toMatchObject({
    solved: 1,
    cases: { count: 1 },
  });
});

test('the ending that was spoilt is offered first, closes the mix, and opens its games', async () => {
  const stalemate = ['60. Qf7 1/2-1/2', undefined, '7k/8/8/8/8/2K5/8/5Q2 w - - 0 60'];
  const { session, stored } = await setUp([stalemate]);
  const { offered, lessons } = await courseOf(session, view);
  expect(offered).toEqual(['hangingPiece', 'queenMate']);
  const { list } = lessons.find(({ id }) => id === 'queenMate').cases;
  expect((await openList(session, view, list)).value.moments).toEqual([{ gameId: stored[0].id, ply: 0 }]);
  expect((await practise(session, view)).all.at(-1)).toMatchObject({ kind: 'endgame', teaches: 'queenMate' });
});

test("a session's study has that session's positions, and a built-in lesson can be printed like any other", async () => {
  const { session } = await setUp([['1. e4 e5 2. Ba6']]);
  const { all, sitting } = await practise(session, view, { length: 5 });
  const chapters = gamesOf(await sessionStudyPgn(session, sitting, session.reasons));
  expect(chapters.map(({ fen, moves }) => [fen, moves[0]])).toEqual(all.map(({ fen, best }) => [fen, best[0]]));
  const sizes = ['pin', 'lucena'].map(async (id) => (await lessonToShare(session, view, id)).stars.length);
  expect(await Promise.all(sizes)).toEqual([6, 3]);
});

test('without the model, a session is made and its errors have no difficulty', async () => {
  const { session } = await setUp([MISSED_FORK]);
  const model = new HumanModel({ read: () => Promise.reject(new Error('offline')), isAtHand: async () => false });
  const offline = forPractice({ ...session, host: { ...session.host, model } }, liveEngine);
  const { cards, all } = await practise(offline, view);
  expect([cards.map(({ kind, rated }) => [kind, rated]), all.length]).toEqual([[['tactic', undefined]], 10]);
});
