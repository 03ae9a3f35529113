import { afterEach, expect, test, vi } from 'vitest';
import { faultText } from '../../../test/support/faults.ts';
import { analysisOf, gamesOf, pgnOf } from '../../../test/support/games.ts';
import { EVERYONE, sessionWith } from '../../../test/support/session.ts';
import { problem } from '../../../test/support/words.ts';
import { AUCKLAND, LOS_ANGELES, liveIn } from '../../../test/support/zone.ts';
import { NEWEST_FIRST } from '../../choices/view.ts';
import { today } from '../../day.ts';
import { findPatterns } from '../../index.ts';
import { loadGame } from '../../store/games.ts';
import { gameIds, listGames } from '../../store/listing.ts';
import { keepAnalysis } from '../analysis/analyses.ts';
import { addGoals, goalsOf } from '../coaching/goals.ts';
import { loadHistory } from '../coaching/history.ts';
import { resolvePlayer } from './players.ts';

afterEach(() => vi.useRealTimers());

const game = (Black, tags, result = '1-0') =>
  pgnOf({ White: 'rookie7', Black, TimeControl: '600', ...tags }, `1. d4 d5 2. c4 ${result}`);
const inUtc = (UTCDate, UTCTime) => ({ Date: UTCDate, UTCDate, UTCTime });
const level = ({ moves }) => analysisOf([0, ...moves.map(() => 0)]);

async function opened(pgn) {
  const session = await sessionWith(pgn);
  const { library } = session;
  const view = { ...EVERYONE, player: resolvePlayer(session, 'rookie7') };
  const analyse = () =>
    library.write(() => {
      for (const each of gameIds(library, view).map((id) => loadGame(library, id)))
        keepAnalysis(library, each, level(each));
    });
  const opponents = (filter = {}) => listGames(library, { ...view, filter }, NEWEST_FIRST).map(({ black }) => black);
  return { session, view, analyse, opponents };
}

const AROUND_NEW_YEAR = [
  game('evening', inUtc('2025.01.01', '05:41:00')),
  game('morning', inUtc('2025.01.01', '17:00:00')),
  game('dated', { Date: '2025.01.01' }),
].join('');

test.each([
  [LOS_ANGELES, { until: '2024' }, ['evening']],
  [LOS_ANGELES, { since: '2025-01-01', until: '2025-01-01' }, ['morning', 'dated']],
  [AUCKLAND, { since: '2025-01-01', until: '2025-01-01' }, ['evening', 'dated']],
  [AUCKLAND, { since: '2025-01-02', until: '9999' }, ['morning']],
])('in %s, %j keeps %j', async (zone, filter, expected) => {
  const { opponents } = await opened(AROUND_NEW_YEAR);
  liveIn(zone);
  expect(opponents(filter)).toEqual(expected);
});

test("a goal set in the evening is judged from the player's next day, and says when games are waiting", async () => {
  liveIn(LOS_ANGELES);
  const { session, view, analyse } = await opened(AROUND_NEW_YEAR);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2025-01-01T06:00:00Z') });
  await addGoals(session, view, ['hanging'], today());
  const goal = async () => (await goalsOf(session, view)).goals[0];
  expect(await goal()).toMatchObject({
    setOn: '2024-12-31',
    since: { games: 0, waiting: 2 },
    before: { games: 0, waiting: 1 },
    summary: expect.stringMatching(/^\D*2\D+1\D*$/),
  });
  await analyse();
  expect(await goal()).toMatchObject({ before: { games: 1, waiting: 0 }, since: { games: 2, waiting: 0 } });
});

test('today in Auckland is not still to come', async () => {
  liveIn(AUCKLAND);
  const { session, view } = await opened(AROUND_NEW_YEAR);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2025-01-01T20:00:00Z') });
  await addGoals(session, view, ['hanging'], '2025-01-02');
  await expect(addGoals(session, view, ['clock'], '2025-01-03')).rejects.toThrow(problem('dayToCome'));
});

const reversed = (...tags) =>
  ['third', 'second', 'first'].map((name, index) => game(name, { Date: '2024.05.14', ...tags[2 - index] })).join('');

test.each([
  ["Chess.com's end times", faultText('same-day-order')],
  ['times in no zone', reversed({ Time: '9:15:30' }, { Time: '12:05:00' }, { Time: '21:40:10' })],
  ['rounds', reversed({ Round: '2' }, { Round: '9' }, { Round: '10' })],
])("%s put a day's games in the order of play", async (_, pgn) => {
  const { session, view, analyse, opponents } = await opened(pgn);
  expect([opponents(), opponents({ last: 1 })]).toEqual([['third', 'second', 'first'], ['third']]);
  await analyse();
  const { history } = await loadHistory(session.library, view);
  expect(history.games.map(({ id }) => loadGame(session.library, id).black)).toEqual(['first', 'second', 'third']);
});

test.each([' PDT', ''])('the game after a loss is known by end times in the zone "%s"', async (zone) => {
  const ended = (time) => ({ Date: '2024.05.14', EndTime: time + zone });
  const { session, view, analyse } = await opened(
    game('next', ended('18:20:00')) + game('loss', ended('18:05:00'), '0-1') + game('late', ended('22:00:00')),
  );
  await analyse();
  const { history } = await loadHistory(session.library, view);
  expect(history.games.map(({ followsLoss }) => followsLoss)).toEqual([false, true, false]);
});

test("a trend has the periods of progress, and their days are the player's", () => {
  liveIn(LOS_ANGELES);
  const evenings = Array.from({ length: 10 }, (_, day) => game(`day ${day}`, inUtc(`2025.01.${11 + day}`, '05:41:00')));
  const { breakdown, progress } = findPatterns(
    gamesOf(evenings.join('')).map((each) => ({ game: each, analysis: level(each) })),
  );
  expect(progress.periods).toMatchObject([{ from: '2025-01-10', to: '2025-01-19' }]);
  expect(breakdown.trend).toMatchObject([
    { name: '2025-01-10 to 2025-01-19', games: 10, accuracy: progress.periods[0].accuracy },
  ]);
});
