import { afterAll, expect, test } from 'vitest';
import { sharedEngine } from '../../../test/support/engine.ts';
import { pgnOf } from '../../../test/support/games.ts';
import { forPractice, searchBriefly } from '../../../test/support/practice.ts';
import { gamesListed, sessionWith } from '../../../test/support/session.ts';
import { analyseGame } from '../../analysis/analyse.ts';
import { withoutCounters } from '../../chess/position.ts';
import { EnginePool } from '../../engine/pool.ts';
import { ENDGAMES } from '../../practice/endgames/course.ts';
import { tasksOf } from '../../practice/week.ts';
import { loadGame } from '../../store/games.ts';
import { saveAttempt } from '../../store/practice.ts';
import { keepAnalysis } from '../analysis/analyses.ts';
import { recapOf, weekOf } from './week.ts';

const liveEngine = new EnginePool({ ...sharedEngine, workers: 1 });
afterAll(() => liveEngine.close());
searchBriefly();

const INPUTS = {
  days: 7,
  minutes: 60,
  shown: [],
  aims: [],
  ideas: ['fork', 'pin'],
  endgames: ['lucena'],
  clock: 'moments',
  sizes: {},
  earlier: [],
  attempts: [],
  games: 0,
};
const planned = (more) =>
  tasksOf({ ...INPUTS, ...more }).map(
    ({ code, lesson, drill, theme, of }) => `${lesson ?? drill ?? theme ?? code} ${of}`,
  );

test.each([
  [{}, ['positions 40', 'fork 10', 'pin 10', 'games 4']],
  [{ aims: ['time', 'endgame', 'threats'] }, ['positions 40', 'moments 10', 'lucena 3', 'games 4']],
  [
    { aims: ['threats', 'opening'], sizes: { hanging: 90 }, hasRepertoire: true },
    ['positions 40', 'hanging 10', 'repertoire 10', 'games 4'],
  ],
  [{ aims: ['threats', 'chances'], sizes: { hanging: 4 } }, ['positions 40', 'fork 10', 'pin 10', 'games 4']],
  [{ minutes: 30 }, ['positions 20', 'fork 5', 'games 2']],
  [{ days: 2 }, ['positions 11', 'fork 3', 'pin 3', 'games 1']],
])('the week follows the aims and the time: %o', (more, tasks) => expect(planned(more)).toEqual(tasks));

test('a task that has been begun stays when the aims change, and one that has not makes way', () => {
  const [shown, attempts] = [tasksOf(INPUTS), [{ card: 'a', kind: 'fresh', idea: 'pin', outcome: 'right' }]];
  expect(planned({ shown, attempts, aims: ['time', 'endgame'] }).slice(1, -1)).toEqual(['pin 10', 'moments 10']);
  expect(planned({ shown, attempts, ideas: ['pin', 'skewer'] }).slice(1, -1)).toEqual(['pin 10', 'skewer 10']);
});

test('a miss counts and a skip does not, but an ending must be solved', () => {
  const [first, second] = ENDGAMES.lucena.fens.map((fen) => ({
    card: withoutCounters(fen),
    kind: 'endgame',
    theme: 'lessons',
  }));
  const attempts = [
    ...['wrong', 'skipped'].map((outcome) => ({ card: outcome, kind: 'fresh', idea: 'fork', outcome })),
    { ...first, outcome: 'right' },
    { ...second, outcome: 'wrong' },
  ];
  expect(tasksOf({ ...INPUTS, aims: ['endgame'], attempts }).map(({ done }) => done)).toEqual([3, 1, 1, 0]);
});

test("a week's recap has its own games, practice, best move and positions met again", async () => {
  const game = (Black, day, moves, FEN) =>
    pgnOf({ White: 'Me', Black, Date: day, WhiteElo: 900, ...(FEN && { FEN }) }, moves);
  const pgn = [
    game('Before', '2025.06.01', '1. e4 d5 2. Qg4 Bxg4 0-1'),
    game('Again', '2025.06.04', '1. e4 d5 2. exd5 1/2-1/2'),
    game('Feat', '2025.06.08', '30... h6 31. Bh7+ Kxh7 32. Rxd8 1-0', '3q2k1/pp3ppp/8/8/8/3B4/PP3PPP/3R2K1 b - - 0 30'),
  ];
  const session = forPractice(await sessionWith(pgn.join('')), liveEngine);
  const [{ library }, view] = [session, { player: { name: 'Me', keys: ['me'] }, filter: {}, scale: 'centipawn' }];
  for (const stored of gamesListed(library).map(({ id }) => loadGame(library, id))) {
    const analysis = await liveEngine.run((engine) => analyseGame(stored, engine, 'quick'));
    await library.write(() => keepAnalysis(library, stored, analysis));
  }
  const fen = 'rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2';
  for (const [day, outcome] of [
    ['2025-06-01', 'wrong'],
    ['2025-06-03', 'right'],
  ]) {
    const attempt = {
      card: withoutCounters(fen),
      fen,
      kind: 'safety',
      theme: 'hanging',
      outcome,
      day,
      at: `${day}T12:00:00.000Z`,
    };
    await library.write(() => saveAttempt(library, { id: day, owner: 'me', sitting: null }, attempt));
  }
  expect(await recapOf(session, view, '2025-06-05')).toMatchObject({
    from: '2025-06-02',
    games: { all: 2, win: 1, draw: 1, loss: 0 },
    practice: { tried: 1, right: 1, days: 1 },
    bestMove: { san: 'Bh7+', opponent: 'Feat' },
    metAgain: [{ san: 'exd5', opponent: 'Again', isRight: true }],
  });
  const [{ tasks, hasLastWeek }, first] = [
    await weekOf(session, view, '2025-06-05'),
    await weekOf(session, view, '2025-06-01'),
  ];
  expect([tasks[0], tasks.at(-1), hasLastWeek, first.tasks[0].of]).toMatchObject([
    { done: 1, of: 40 },
    { done: 2 },
    true,
    6,
  ]);
});
