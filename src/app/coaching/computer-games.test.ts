import { expect, test } from 'vitest';
import { analysedGames, GAMES, repeat, withTags } from '../../../test/support/histories.ts';
import { EVERYONE, gamesListed, sessionIn } from '../../../test/support/session.ts';
import { causeOf, problem } from '../../../test/support/words.ts';
import { findPatterns as findLoosePatterns } from '../../index.ts';
import { keepAnalysis } from '../analysis/analyses.ts';
import { storeGame } from '../intake/import.ts';
import { loadTree, openingsAt } from '../openings/tree.ts';
import { resolvePlayer } from '../players/players.ts';
import { practiceRecord } from '../practice/record.ts';
import { addGoals, goalsOf } from './goals.ts';
import { homeOf } from './home.ts';
import { coachingFor, findPatterns, gradesFor, requireCountedGames } from './patterns.ts';

const AGAINST_BOT = withTags(GAMES.hungQueen, { BlackTitle: 'BOT' });
const MIXED = analysedGames([...repeat(3, GAMES.won), ...repeat(2, AGAINST_BOT)]);

async function opened(games) {
  const session = await sessionIn();
  const { library } = session;
  await library.write(() => {
    for (const { game, analysis } of games) keepAnalysis(library, storeGame(library, game).game, analysis);
  });
  return { session, view: { ...EVERYONE, player: resolvePlayer(session, 'Me') } };
}

const { session, view } = await opened(MIXED);
await addGoals(session, view, ['hanging'], '2025-06-01');

const LEFT_OUT = causeOf('computersLeftOut', { games: 2 });
const read = (load, gamesIn) => async (filter) => {
  const result = await load(session, { ...view, filter });
  return [gamesIn(result), result.notes.filter((note) => note.includes(LEFT_OUT))];
};
const openings = async (_, asked) => openingsAt(session, asked, await loadTree(session, asked), '');
const loose = (_, { filter }) => findLoosePatterns(MIXED, { player: 'Me', ...filter });

test.each([
  ['patterns', read(findPatterns, ({ games }) => games)],
  ['costs and progress', read(coachingFor, ({ games }) => games)],
  ['grades', read(gradesFor, ({ overall }) => overall.games)],
  ['goals', read(goalsOf, ({ goals }) => goals[0].before.games)],
  ['openings', read(openings, ({ counts }) => counts.games)],
  ['loose games', read(loose, ({ games }) => games)],
])('%s leave games against computers out and say so, unless asked', async (_, under) => {
  expect(await under({})).toEqual([3, [expect.any(String)]]);
  for (const [computers, games] of Object.entries({ include: 5, exclude: 3, only: 2 }))
    expect(await under({ computers })).toEqual([games, []]);
});

test('they stay in lists, and the last games that count are against people', async () => {
  expect(gamesListed(session.library)).toHaveLength(5);
  expect(await homeOf(session, view)).toMatchObject({ counts: { games: 3 }, computerGames: 2 });
  expect((await coachingFor(session, { ...view, filter: { last: 2 } })).games).toBe(2);
});

test("Today's last game may be one of them, and follows the filter", async () => {
  const isComputer = async (filter) => (await homeOf(session, { ...view, filter })).lastGame.summary.hasComputer;
  expect([await isComputer({}), await isComputer({ computers: 'exclude' })]).toEqual([true, false]);
});

test('their errors are practised only if asked for', async () => {
  const themesUnder = async (filter) => (await practiceRecord(session, { ...view, filter })).themes.length;
  expect(await themesUnder({})).toBeLessThan(await themesUnder({ computers: 'include' }));
});

test('somebody who has played only computers is told how to count those games', async () => {
  const only = await opened(analysedGames(repeat(2, AGAINST_BOT)));
  expect(() => requireCountedGames(only.session, only.view)).toThrow(problem('onlyComputerGames'));
  requireCountedGames(only.session, { ...only.view, filter: { computers: 'include' } });
});
