import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startApp, until } from '../../../test/support/app.ts';
import { sharedAnalyst } from '../../../test/support/engine.ts';
import { LONG_GAMES, pgnOf, shortGames } from '../../../test/support/games.ts';
import { idOf } from '../../pgn/identity.ts';
import { loadDigest, loadOwnAnalysis } from '../../store/analyses.ts';
import { loadGame } from '../../store/games.ts';
import { deriveAgain } from '../analysis/analyses.ts';
import { SAMPLE_EFFORT } from './sample.ts';

const AGAIN = 'Run: npx tsx scripts/make-sample.ts --keep-games';

test('the stored analyses are what the engine says today', async () => {
  const { games } = JSON.parse(readFileSync(new URL('../../../sample/analyses.json', import.meta.url), 'utf8'));
  const analyst = await sharedAnalyst();
  for (const game of shortGames(2))
    expect(await analyst.analyse(game, SAMPLE_EFFORT), AGAIN).toEqual(games[idOf(game)].analysis);
  await analyst.close();
});

test("the sample opens analysed and settled, apart from the user's games, and starts no engine", async () => {
  let started = 0;
  const startEngine = () => {
    throw new Error(`Engine ${++started} was asked for`);
  };
  const app = await startApp({ host: { startEngine } });
  await app.upload(pgnOf({ White: 'A', Black: 'B' }));
  expect((await app.get('sample/status')).counts, AGAIN).toMatchObject({ games: 120, analysed: 120 });
  expect((await app.get('status')).counts.games).toBe(1);
  const { analysis, library } = await app.service.workspace('sample');
  await until(() => analysis.status.state).toBe('idle');
  expect(started, AGAIN).toBe(0);

  const games = LONG_GAMES.slice(0, 5).map((game) => loadGame(library, idOf(game)));
  const digests = () => games.map((game) => loadDigest(library, game, loadOwnAnalysis(library, game).evaluator));
  const stored = digests();
  await library.write(() => games.map((game) => deriveAgain(library, game)));
  expect([stored.includes(undefined), stored], AGAIN).toEqual([false, digests()]);
});
