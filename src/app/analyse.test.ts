import { expect, test } from 'vitest';
import { analysisOf, gamesOf, pgnOf } from '../../test/support/games.ts';
import { newFolder } from '../../test/support/program.ts';
import { startLocalAnalyst } from '../engine/local-analyst.ts';
import { saveAnalysis } from '../store/analyses.ts';
import { listGames } from '../store/listing.ts';
import { analyseWaiting } from './analyse.ts';
import { storeGame } from './import.ts';
import { openLibrary } from './library.ts';
import { resolvePlayer } from './players.ts';
import { addPlayer, removeName } from './roster.ts';

/** Games on successive days, so the last pair is the newest. */
function libraryOf(pairs) {
  const library = openLibrary(newFolder());
  for (const [index, pair] of pairs.entries()) {
    const [White, Black] = pair.split('-');
    storeGame(library, gamesOf(pgnOf({ White, Black, Date: `2025.01.${10 + index}` }))[0]);
  }
  return library;
}
const options = { effort: 'quick', startAnalyst: () => startLocalAnalyst({ workers: 1 }) };
const analysedIn = (library) =>
  listGames(library, {}).flatMap((game) => (game.analysed ? [`${game.white}-${game.black}`] : []));

test('the newest go first, and a later run does only the rest', async () => {
  const library = libraryOf(['A-a', 'A-b', 'A-c']);
  expect(await analyseWaiting(library, { ...options, limit: 2 })).toEqual({ analysed: 2, failed: [], waiting: 1 });
  expect(analysedIn(library)).toEqual(['A-c', 'A-b']);
  expect(await analyseWaiting(library, options)).toMatchObject({ analysed: 1, waiting: 0 });
});

test('players take turns, and a game between two of them is analysed once', async () => {
  const library = libraryOf(['B-A', 'B-x', 'A-a', 'A-b', 'A-c']);
  for (const name of ['A', 'B']) addPlayer(library, name);
  await analyseWaiting(library, { ...options, limit: 2 });
  expect(analysedIn(library)).toEqual(['A-c', 'B-x']);
  expect((await analyseWaiting(library, options)).analysed).toBe(3);
});

test('two runs on one library never take the same game', async () => {
  const library = libraryOf(Array.from({ length: 12 }, (_, index) => `A-${index}`));
  let searched = 0;
  const startAnalyst = async () => {
    const analyst = await options.startAnalyst();
    return { ...analyst, analyse: (game, effort) => analyst.analyse(game, effort).finally(() => searched++) };
  };
  await Promise.all(
    [library, openLibrary(library.folder)].map((each) => analyseWaiting(each, { effort: 'quick', startAnalyst })),
  );
  expect([searched, analysedIn(library).length]).toEqual([12, 12]);
});

test("another evaluator's games are done, unless they are to be redone", async () => {
  const library = libraryOf(['A-a']);
  saveAnalysis(library, listGames(library, {})[0].id, analysisOf([0, 0, 0, 0, null], 'deep'));
  expect((await analyseWaiting(library, options)).analysed).toBe(0);
  expect((await analyseWaiting(library, { ...options, redo: true })).analysed).toBe(1);
});

test('several names make one player', () => {
  const library = libraryOf(['Surname, First-a', 'b-handle', 'c-HANDLE', 'Surname,First-d']);
  expect(() => resolvePlayer(library)).toThrow(/not clear whose/);
  addPlayer(library, 'Me', { aliases: ['surname, first'], lichess: ['Handle'] });
  expect(resolvePlayer(library)).toMatchObject({ name: 'Me', games: 4 });
  expect(() => addPlayer(library, 'Other', { aliases: ['handle'] })).toThrow(/belongs to Me/);
  removeName(library, 'handle');
  expect(resolvePlayer(library, 'me').games).toBe(2);
});
