import { expect, test } from 'vitest';
import { until } from '../../../test/support/app.ts';
import { sharedAnalyst } from '../../../test/support/engine.ts';
import { analysisOf, pgnOf } from '../../../test/support/games.ts';
import { gamesListed, newestGame, sessionIn, sessionWith } from '../../../test/support/session.ts';
import { problem } from '../../../test/support/words.ts';
import { EVERY_GAME } from '../../choices/view.ts';
import { breathe } from '../../pause.ts';
import { resolvePlayer } from '../players/players.ts';
import { addPlayer, removeName } from '../players/roster.ts';
import { analyseWaiting } from './analyse-stored.ts';
import { keepAnalysis } from './analyses.ts';

/** Games on successive days, so the last pair is the newest. */
function sessionOf(pairs) {
  const games = pairs.map((pair, index) => {
    const [White, Black] = pair.split('-');
    return pgnOf({ White, Black, Date: `2025.01.${10 + index}` });
  });
  return sessionWith(games.join(''));
}
const analyse = (session, options) =>
  analyseWaiting(session, EVERY_GAME, { effort: 'quick', startAnalyst: sharedAnalyst, ...options });
const analysedIn = ({ library }) =>
  gamesListed(library).flatMap((game) => (game.analysed ? [`${game.white}-${game.black}`] : []));

test('the newest go first, and a later run does only the rest', async () => {
  const session = await sessionOf(['A-a', 'A-b', 'A-c']);
  expect(await analyse(session, { limit: 2 })).toEqual({ analysed: 2, failed: [], waiting: 1 });
  expect(analysedIn(session)).toEqual(['A-c', 'A-b']);
  expect(await analyse(session)).toMatchObject({ analysed: 1, waiting: 0 });
});

test('games that are wanted first go first, and a fault in choosing them stops nothing', async () => {
  const session = await sessionOf(['A-a', 'A-b', 'A-c', 'A-d', 'A-e', 'A-f']);
  const oldest = gamesListed(session.library).at(-1).id;
  await analyse(session, { limit: 1, first: async () => [oldest] });
  await analyse(session, { limit: 1, first: () => Promise.reject(new Error('a damaged row')) });
  expect(analysedIn(session)).toEqual(['A-f', 'A-a']);
});

test('players take turns, and a game between two of them is analysed once', async () => {
  const session = await sessionOf(['B-A', 'B-x', 'A-a', 'A-b', 'A-c']);
  for (const name of ['A', 'B']) await addPlayer(session, name, {});
  await analyse(session, { limit: 2 });
  expect(analysedIn(session)).toEqual(['A-c', 'B-x']);
  expect((await analyse(session)).analysed).toBe(3);
});

test('two runs on one library never take the same game', async () => {
  const session = await sessionOf(Array.from({ length: 12 }, (_, index) => `A-${index}`));
  let searched = 0;
  const startAnalyst = async () => {
    const analyst = await sharedAnalyst();
    return { ...analyst, analyse: (game, effort) => analyst.analyse(game, effort).finally(() => searched++) };
  };
  await Promise.all([session, await sessionIn(session.folder)].map((each) => analyse(each, { startAnalyst })));
  expect([searched, analysedIn(session).length]).toEqual([12, 12]);
});

test('games that another run held are passed in one go once it has done them', async () => {
  const session = await sessionOf(Array.from({ length: 12 }, (_, index) => `A-${index}`));
  let [release, inHand] = [undefined, 0];
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const holdAll = async () => {
    inHand++;
    await released;
    return analysisOf([0, 0, 0, 0, null]);
  };
  const first = analyse(session, { startAnalyst: async () => ({ capacity: 12, analyse: holdAll, close() {} }) });
  await until(() => inHand).toBe(12);
  // A pause between two games would give the timer its turn.
  let pauses = 0;
  const pausesAtEachGame = [];
  const onProgress = ({ done }) => done > 0 && pausesAtEachGame.push(pauses) && setTimeout(() => pauses++);
  const second = analyse(await sessionIn(session.folder), { onProgress });
  await breathe();
  release();
  expect((await Promise.all([first, second])).map(({ analysed }) => analysed)).toEqual([12, 0]);
  expect(pausesAtEachGame).toEqual(Array(12).fill(0));
});

test("another evaluator's games are done, unless they are to be redone", async () => {
  const session = await sessionOf(['A-a']);
  const { library } = session;
  await library.write(() => keepAnalysis(library, newestGame(library), analysisOf([0, 0, 0, 0, null], 'deep')));
  expect((await analyse(session)).analysed).toBe(0);
  expect((await analyse(session, { redo: true })).analysed).toBe(1);
});

test('several names make one player', async () => {
  const session = await sessionOf(['Surname, First-a', 'b-handle', 'c-HANDLE', 'Surname,First-d']);
  expect(() => resolvePlayer(session)).toThrow(problem('unclearPlayer'));
  await addPlayer(session, 'Me', { aliases: ['surname, first'], lichess: ['Handle'] });
  expect(resolvePlayer(session)).toMatchObject({ name: 'Me', games: 4 });
  await expect(addPlayer(session, 'Other', { aliases: ['handle'] })).rejects.toThrow(
    problem('nameTaken', { owner: 'Me' }),
  );
  await removeName(session, 'handle');
  expect(resolvePlayer(session, 'me').games).toBe(2);
});
