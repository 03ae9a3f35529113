import { expect, test } from 'vitest';
import { analysedGames, dayNumber, GAMES, historyFrom, repeat, withTags } from '../../test/support/histories.ts';
import { figuresIn, problem } from '../../test/support/words.ts';
import { EMBEDDED_EVALUATOR } from '../chess/calibration.ts';
import { periodsIn } from '../history/periods.ts';
import { findPatterns } from '../index.ts';
import { topicAsAim } from './aims.ts';
import { coachingOf, judgeGoals } from './coaching.ts';
import { listIn } from './lists.ts';
import { outlookOf } from './outlook.ts';

const { won, hungQueen, flagged } = GAMES;
const EVEN = { WhiteElo: 1200, BlackElo: 1200, TimeControl: '180' };
const [careless, careful] = [hungQueen, won].map((spec) => withTags(spec, EVEN));
const goalAfter = (games, id = 'hanging') => ({ ...topicAsAim(id), setOn: dayNumber(games - 1) });
const judged = (before, later, id) =>
  judgeGoals({ history: historyFrom([...before, ...later]), goals: [goalAfter(before.length, id)] })[0];
const BEFORE = repeat(30, careless, careful);

test('only games after its day judge a goal, and its counts open them', () => {
  const asked = { history: historyFrom([...BEFORE, ...repeat(39, careful), careless]), goals: [goalAfter(60)] };
  const [goal] = judgeGoals(asked);
  expect(goal).toMatchObject({
    verdict: 'better',
    before: { count: 30, games: 60, moves: 120 },
    since: { count: 1, games: 40, moves: 80 },
  });
  expect(listIn({ ...asked, id: goal.since.list }).moments).toEqual([{ gameId: 'game 99', ply: 2 }]);
  expect(judgeGoals({ ...asked, goals: [goalAfter(100)] })).toMatchObject([
    { verdict: 'tooEarly', since: { games: 0 } },
  ]);
});

test.each([
  ['the time control', withTags(careful, { TimeControl: '900+10' })],
  ['the opponents', withTags(careful, { BlackElo: 800 })],
  ['the effort', { ...careful, effort: 'standard' }],
])('a change of %s is not progress', (_, easier) => {
  expect(judged(BEFORE, repeat(60, easier))).toMatchObject({
    verdict: 'tooEarly',
    comment: expect.stringMatching(/\b60\b/),
  });
  // Nor is playing more of the easier games, where there were some before.
  const hard = [careless, careful];
  expect(judged([...BEFORE, ...repeat(10, easier)], [...repeat(5, ...hard), ...repeat(150, easier)]).verdict).toBe(
    'noChange',
  );
  const { shifts } = coachingOf(historyFrom([...repeat(50, ...hard), ...repeat(30, easier)])).progress;
  expect(shifts.find(({ id }) => id === 'hanging')).toMatchObject({ before: 15, now: 0, verdict: 'unlike' });
});

test('accuracy is compared across efforts only where the scores are calibrated', () => {
  const games = [...repeat(45, careless, careful), ...repeat(30, { ...careful, effort: 'standard' })];
  const verdictBy = (evaluator) =>
    coachingOf(historyFrom(games, true, evaluator)).progress.shifts.find(({ id }) => id === 'accuracy').verdict;
  expect([verdictBy(EMBEDDED_EVALUATOR), verdictBy('Stockfish 15.1')]).toEqual(['better', 'unlike']);
  const history = historyFrom(games, true, EMBEDDED_EVALUATOR);
  for (const game of history.games) game.isUncalibrated = game.effort === 'quick';
  expect(coachingOf(history).progress.shifts.find(({ id }) => id === 'accuracy').verdict).toBe('unlike');
});

test('an increment is no cure for losing on time, but keeping an eye on the clock is', () => {
  const before = repeat(30, withTags(flagged, EVEN), careful);
  expect(judged(before, repeat(60, withTags(careful, { TimeControl: '180+2' })), 'clock').verdict).toBe('tooEarly');
  expect(judged(before, repeat(60, careful), 'clock')).toMatchObject({
    verdict: 'better',
    before: { count: 30, moves: null },
  });
});

test('a habit and a finding can be goals', () => {
  const games = analysedGames([
    ...repeat(30, careless, careful, careful),
    ...repeat(30, { ...hungQueen, scores: [0, 0, 0, 0, 0], moves: '1. e4 d5 2. exd5 Qxd5 1-0', tags: EVEN }, careful),
  ]);
  const { habits, findings } = findPatterns(games.slice(0, 90));
  const goals = [habits[0].id, findings[0].goalId].map((id) => ({ id, setOn: dayNumber(89) }));
  expect(findPatterns(games, { goals }).goals).toMatchObject([
    {
      kind: 'habit',
      title: expect.stringMatching(/2\.Qg4.*1\.e4 d5/),
      verdict: 'better',
      before: { count: 30, games: 90 },
      since: { count: 0, games: 60 },
    },
    { kind: 'finding', verdict: 'better', before: { count: 30, games: 30 }, since: { count: 0, games: 30 } },
  ]);
  expect(() => findPatterns(games, { goals: [{ id: 'nothing', setOn: '2025-01-01' }] })).toThrow(problem('noSuchAim'));
  expect(() => findPatterns(games, { goals: [{ id: 'hanging', setOn: '2025' }] })).toThrow(problem('notADay'));
});

test('periods are of equal size, end with the newest game, and are never too many to draw', () => {
  for (const games of [20, 45, 130, 563, 3970, 50_000, 100_000]) {
    const periods = periodsIn(games);
    expect([new Set(periods.map(({ length }) => length)).size, periods.at(-1).at(-1)]).toEqual([1, games - 1]);
    expect(periods.length).toBeGreaterThanOrEqual(2);
    expect(periods.length).toBeLessThanOrEqual(16);
  }
});

test('this period is set against the last, and only a real change is called one', () => {
  const progressOf = (newest) => coachingOf(historyFrom([...repeat(45, careless, careful), ...newest])).progress;
  const better = progressOf(repeat(30, withTags(careful, { WhiteElo: 1260 })));
  expect(better.periods.at(-1)).toMatchObject({
    from: dayNumber(90),
    to: dayNumber(119),
    rating: 1260,
    score: 1,
    accuracy: 100,
  });
  expect(better.families).toMatchObject([{ cause: 'hanging', points: [15, 15, 15, 0] }]);
  expect(better.shifts.map(({ id, verdict }) => `${id} ${verdict}`)).toEqual([
    'rating null',
    'score better',
    'accuracy better',
    'hanging better',
  ]);
  const same = progressOf(repeat(10, careless, careful, careful));
  expect(same.shifts.slice(1).map(({ verdict }) => verdict)).toEqual(['noChange', 'noChange', 'noChange']);
});

test("a rating's rise is told, but not a jump of one that is settling", () => {
  const ratingIn = (...ratings) => {
    const history = historyFrom(ratings.map((WhiteElo) => withTags(careful, { WhiteElo })));
    return outlookOf({ history, recent: history, goals: [] }).rating;
  };
  expect([ratingIn(800, 830, 860), ratingIn(800, 810, 1250)]).toEqual([
    { name: 'blitz rating', values: [800, 830, 860], change: 60 },
    { name: 'blitz rating', values: [800, 810, 1250], change: null },
  ]);
});

const LICHESS = { Site: 'lichess.org', WhiteElo: 1700 };

test.each([
  ['another site', { Site: 'Chess.com' }],
  ['no site', { Site: 'Club' }],
  ['another speed', { TimeControl: '600' }],
  ['Chess960', { Variant: 'Chess960' }],
  ['another account', { White: 'Twin' }],
])('a rating is not mixed with that of %s', (_, other) => {
  const [main, second] = [LICHESS, { ...LICHESS, WhiteElo: 1760, ...other }].map((tags) => withTags(careful, tags));
  const history = historyFrom([...repeat(39, main, main, second), main, second, second]);
  const { periods, shifts, ratingSite, ratingName, firstRating } = coachingOf(history).progress;
  expect([ratingSite, ratingName, firstRating]).toEqual(['lichess', 'Lichess blitz rating', 1700]);
  expect(periods.map(({ rating }) => rating)).toEqual([1700, 1700, 1700, 1700]);
  expect(shifts[0]).toMatchObject({ id: 'rating', title: ratingName, before: 1700, now: 1700 });
  expect(outlookOf({ history, recent: history, goals: [] }).rating).toMatchObject({ values: Array(79).fill(1700) });
});

test('the wait for a goal that few games can show is given in all games', () => {
  const asBlack = withTags(GAMES.levelDraw, { White: 'Rival', Black: 'Me' });
  const waitAmong = (specs) => {
    const games = analysedGames(specs);
    const [{ id }] = findPatterns(games, { player: 'Me' }).habits;
    return findPatterns(games, { player: 'Me', goals: [{ id, setOn: dayNumber(specs.length) }] }).goals[0];
  };
  const [always, seldom] = [repeat(20, careless), repeat(20, careless, ...repeat(9, asBlack))].map(waitAmong);
  expect(seldom.gamesNeeded).toBe(10 * always.gamesNeeded);
  expect(figuresIn(seldom.comment)).toEqual([1500, 20, 200]);
});

test("progress does not start from a new account's guess of a rating", () => {
  const games = [1500, 1500, 1320, 1210, 1165, 1150, 1158].map((WhiteElo) =>
    withTags(careful, { ...LICHESS, WhiteElo }),
  );
  expect(coachingOf(historyFrom(games)).progress.firstRating).toBe(1165);
});
