import { afterAll, expect, test } from 'vitest';
import { missingEngine, sharedEngine } from '../../../test/support/engine.ts';
import { analysisOf, gamesOf, pgnOf } from '../../../test/support/games.ts';
import { forPractice, practise } from '../../../test/support/practice.ts';
import { gamesListed, sessionIn } from '../../../test/support/session.ts';
import { EnginePool } from '../../engine/pool.ts';
import { reviewGame } from '../../explain/review.ts';
import { settleGames } from '../../index.ts';
import { judgeInReview } from '../../practice/judge.ts';
import { loadCards } from '../../store/cards.ts';
import { loadGame } from '../../store/games.ts';
import { query } from '../../store/library.ts';
import { findPatterns } from '../coaching/patterns.ts';
import { storeGame } from '../intake/import.ts';
import { removeGames } from '../library/games.ts';
import { loadTree, openingsAt } from '../openings/tree.ts';
import { deriveAgain, findAnalysed, keepAnalysis } from './analyses.ts';
import { settleSharedMoves } from './settle.ts';

const liveEngine = new EnginePool({ ...sharedEngine, workers: 1 });
afterAll(() => liveEngine.close());
const evaluator = await liveEngine.evaluator();
const view = { player: { name: 'Me', keys: ['me'] }, filter: {}, scale: 'centipawn' };

/** Each game's own search has its own idea of 4.Ng5, and the last thinks 2.Nf3 a mistake. */
const GAMES = [
  ['e4 e5 Nf3 Nc6 d4 exd4 Ng5 Qxg5', [0, 0, 0, 0, 0, 0, 0, -250, -250]],
  ['e4 e5 d4 exd4 Nf3 Nc6 Ng5 h6', [0, 0, 0, 0, 0, 0, 0, -70, -70]],
  ['e4 e5 Nf3 d6', [0, 0, 0, -150, -150]],
].map(([moves, scores], index) => {
  const [game] = gamesOf(pgnOf({ White: 'Me', Black: `Rival ${index}`, Date: `2025.01.0${index + 1}` }, moves));
  return { game, analysis: { ...analysisOf(scores, 'quick', evaluator), probes: [] } };
});

const add = ({ library }, games) =>
  library.write(() => {
    for (const { game, analysis } of games)
      storeGame(library, game, { onGame: (id) => keepAnalysis(library, loadGame(library, id), analysis) });
  });

const review = ({ game, analysis }) =>
  reviewGame(game, analysis, 'centipawn', { color: 'white', isReader: true, slope: 0.002 });
const analysedIn = ({ library }) =>
  gamesListed(library)
    .toReversed()
    .map(({ id }) => findAnalysed(library, id));
const reviewsIn = (session) => analysedIn(session).map(review);
const verdictOf = ({ label, loss, best, cause, explanation }) => ({ label, loss, best, cause, why: explanation?.text });

const session = { ...(await sessionIn()), liveEngine };
await add(session, GAMES);
const before = reviewsIn(session);
await settleSharedMoves(session, { workers: 2 });
const after = reviewsIn(session);
const verdict = verdictOf(after[0].moves[6]);

test('one move gets one label and one sentence, by any move order, and a false error is cleared', () => {
  expect([before[0].moves[6].label, before[1].moves[6].label, before[2].moves[2].label]).toEqual([
    'blunder',
    'inaccuracy',
    'mistake',
  ]);
  expect(verdictOf(after[1].moves[6])).toEqual(verdict);
  expect(verdict).toMatchObject({ label: 'mistake', best: 'Nxd4' });
  expect([after[2].moves[2].loss < 50, session.told]).toEqual([true, []]);
});

test('repeats, the tree and cards have that verdict', async () => {
  const report = await findPatterns(session, view);
  expect(report.repeats).toMatchObject([{ san: 'Ng5', times: 2, label: verdict.label, loss: verdict.loss }]);
  const tree = await openingsAt(session, view, await loadTree(session, view), 'e4 e5 Nf3 Nc6 d4 exd4 Ng5');
  expect(tree.lastMove).toMatchObject({ label: verdict.label, why: verdict.why });
  const workspace = forPractice(session, liveEngine);
  const refs = [{ gameId: analysedIn(session)[0].game.id, ply: 6 }];
  const { cards, answer } = await practise(workspace, view, { refs }, new Date(0));
  const checked = verdictOf(reviewGame(...Object.values(analysedIn(session)[0]), view.scale).moves[6]);
  expect([checked.label, checked.loss]).toEqual([verdict.label, verdict.loss]);
  expect(cards).toMatchObject([{ reason: checked.why, best: expect.arrayContaining(['f3d4']) }]);
  const tried = await judgeInReview(analysedIn(session)[0], 6, 'f3g5', view.scale, undefined);
  expect(tried).toMatchObject({ label: verdict.label, loss: verdict.loss });

  // A card from before its move was settled is brought up to date when it comes due.
  await answer('wrong');
  const [{ error }] = loadCards(session.library, ['me']).values();
  const stale = JSON.stringify({ ...error, scale: 'lichess' });
  await session.library.write(() => session.library.run(query.updateTable('cards').set({ puzzle: stale })));
  expect((await practise(workspace, view, { length: 2 })).cards).toMatchObject([{ reason: checked.why }]);
  expect([...loadCards(session.library, ['me']).values()]).toMatchObject([{ error, schedule: { reps: 1 } }]);
});

test('another order, one worker and a stop on the way give the same; so do games in no library', async () => {
  const other = await sessionIn();
  await add(other, [GAMES[2], GAMES[1]]);
  await settleSharedMoves(other, { workers: 1 });
  await add(other, [GAMES[0]]);
  const stopper = new AbortController();
  await settleSharedMoves(other, {
    workers: 1,
    stop: stopper.signal,
    onProgress: ({ done }) => done > 0 && stopper.abort(),
  });
  expect(reviewsIn(other)[0].moves[6].label).toBe('blunder');
  await settleSharedMoves(other, { workers: 1 });
  expect([reviewsIn(other), other.told]).toEqual([after, []]);
  expect((await settleGames(GAMES, { workers: 1 })).map(review)).toEqual(after);
});

test('without the engine, a damaged search is dropped, and a move that is no longer shared has its own label again', async () => {
  const { library } = session;
  const [first, second] = analysedIn(session).map(({ game }) => game);
  await removeGames(session, [second.id]);
  const withoutEngine = { ...session, host: { ...session.host, ...missingEngine } };
  await settleSharedMoves(withoutEngine, {});
  expect([reviewsIn(session)[0].moves[6].label, session.told]).toEqual(['blunder', []]);

  await library.write(() => {
    library.run(query.updateTable('answers').set({ json: '{"evaluation":{"line":["e2e4"]}}' }));
    library.run(query.deleteFrom('checks'));
    expect(deriveAgain(library, first)).toBe(true);
  });
  expect(reviewsIn(session)[0]).toEqual(before[0]);
  await settleSharedMoves(withoutEngine, {});
  expect(session.told).toMatchObject([{ code: 'settlingFailed' }]);
});
