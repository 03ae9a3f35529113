import { expect, test } from 'vitest';
import { startApp, until } from '../../../test/support/app.ts';
import { textOf } from '../../../test/support/games.ts';
import { analysedGames, GAMES, repeat } from '../../../test/support/histories.ts';
import { gamesListed, sessionWith } from '../../../test/support/session.ts';
import { EMBEDDED_EVALUATOR } from '../../chess/calibration.ts';
import { loadAnalysis } from '../../store/analyses.ts';
import { loadGame } from '../../store/games.ts';
import { query } from '../../store/library.ts';
import { findPatterns } from '../coaching/patterns.ts';
import { keepAnalysis } from './analyses.ts';

const { won, hungQueen, mated } = GAMES;
const VIEW = { player: { name: 'Me', keys: ['me'] }, filter: {}, scale: 'centipawn' };

/** `storedAs` takes a game's place, oldest first, and gives its effort and recipe. */
async function libraryOf(specs, storedAs) {
  const games = analysedGames(specs);
  const session = await sessionWith(textOf(games.map(({ game }) => game)));
  const { library } = session;
  const stored = gamesListed(library)
    .toReversed()
    .map(({ id }) => loadGame(library, id));
  const analyses = games.map(({ analysis }, place) => ({
    ...analysis,
    evaluator: EMBEDDED_EVALUATOR,
    ...storedAs(place),
  }));
  await library.write(() => stored.map((game, place) => keepAnalysis(library, game, analyses[place])));
  return { session, stored, analyses };
}

test('the app refines the last games, then those behind its examples and cards, then the newest of the rest', async () => {
  const { session } = await libraryOf([hungQueen, won, mated, ...repeat(7, won)], () => ({
    effort: 'quick',
    recipe: 3,
  }));
  const app = await startApp({ folder: session.folder });
  await app.service.changeSettings({ workers: 1, paused: false });
  const { status } = (await app.service.workspace('own')).analysis;
  await until(() => status.state).toBe('idle');
  // A row that is replaced gets a new, higher number.
  const refined = query
    .selectFrom('analyses')
    .innerJoin('games', 'n', 'game')
    .select('black')
    .orderBy('analyses.rowid');
  const order = session.library.all(refined).map(({ black }) => Number(black.slice('Rival '.length)));
  expect([order.slice(0, 4), order.slice(4, 6).sort(), order.slice(6)]).toEqual([
    [9, 8, 7, 6],
    [0, 2],
    [5, 4, 3, 1],
  ]);
});

test("an earlier recipe's analyses stay as they are, and a report that mixes them with others says so", async () => {
  const notesIn = async (storedAs) => {
    const { session, stored, analyses } = await libraryOf(repeat(3, won), storedAs);
    expect(stored.map((game) => loadAnalysis(session.library, game))).toEqual(analyses);
    return (await findPatterns({ ...session, say: (notice) => notice }, VIEW)).notes;
  };
  expect(await notesIn((place) => ({ effort: 'quick', recipe: place < 2 ? 2 : 3 }))).toEqual([
    { code: 'beforeCalibration', games: 2 },
  ]);
  expect(await notesIn(() => ({ effort: 'quick', recipe: 2 }))).toEqual([]);
  expect(await notesIn((place) => ({ effort: 'standard', recipe: place < 2 ? 2 : 3 }))).toEqual([]);
});
