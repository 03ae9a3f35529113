import { inflateRawSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../bench/random.ts';
import { gamesOf, pgnOf, shortGames, textOf } from '../support/games.ts';
import { rowsIn } from '../support/libraries.ts';
import { embeddedAnalyst } from '../support/session.ts';
import { visitSite } from '../support/visit.ts';

const ROUNDS = Math.ceil(Number(process.env.KILLS ?? 2) / 2);
const GAMES_A_FILE = 2000;
const random = seededRandom(19);

const fileOf = (round, length = GAMES_A_FILE) =>
  Array.from({ length }, (_, index) => pgnOf({ White: `Round ${round}`, Black: `B${index}` })).join('');

/** Once `hasGoneOn`. In an even round the tab crashes, and in an odd one it closes. */
async function closeSoon(tab, round, hasGoneOn) {
  await expect.poll(async () => hasGoneOn(await tab.get('status')), { interval: 20 }).toBe(true);
  const shown = await tab.get('status');
  if (round % 2 === 0)
    await Promise.all([tab.page.waitForEvent('crash'), void tab.devTools('Page.crash').catch(() => {})]);
  await tab.page.close();
  return shown;
}

test('a tab that ends during an import loses no game that was shown, and the next says that the file was cut short', async () => {
  const { openTab } = await visitSite({ isOnDisk: true });
  let tab = await openTab('start');
  await tab.post('settings', { paused: true });
  const kept = [];
  let games = 0;
  for (let round = 0; round < ROUNDS; round++) {
    await tab.addFile(`${round}.pgn`, fileOf(round));
    const least = games + random() * 200;
    const shown = await closeSoon(tab, round, ({ counts }) => counts.games > least);
    tab = await openTab('start');
    const now = (await tab.get('status')).counts.games;
    expect(now).toBeGreaterThanOrEqual(shown.counts.games);
    kept.push(now - games);
    games = now;
  }
  expect(kept.filter((count) => count < GAMES_A_FILE).length).toBeGreaterThan(ROUNDS / 2);
  await tab.seen(/closed before it had read all of .*\.pgn/);
  const { imported, duplicates } = await tab.upload(fileOf(0, kept[0] + 10));
  expect([imported, duplicates]).toEqual([10, kept[0]]);
  const rows = rowsIn(await tab.bytes('backup'));
  expect([rows.games.length, rows.bodies.length]).toEqual([games + imported, games + imported]);
}, 400_000);

test('a tab that ends during analysis loses none that was shown, and the next goes on to the same results', async () => {
  const { openTab } = await visitSite({ isOnDisk: true });
  let tab = await openTab('games');
  await tab.post('settings', { workers: 1 });
  await tab.upload(textOf(shortGames(10 * ROUNDS)));
  let analysed = 0;
  for (let round = 0; round < ROUNDS; round++) {
    // The other test begins with a crash, so one round of each tries both.
    const shown = await closeSoon(tab, round + 1, ({ counts }) => counts.analysed > analysed);
    expect(shown.analysis.state).toBe('running');
    tab = await openTab('games');
    ({ analysed } = (await tab.get('status')).counts);
    expect(analysed).toBeGreaterThanOrEqual(shown.counts.analysed);
  }
  await expect.poll(async () => (await tab.get('status')).counts.analysed).toBeGreaterThan(analysed);
  const { bodies, analyses } = rowsIn(await tab.bytes('backup'));
  expect(analyses.length).toBeGreaterThan(ROUNDS);
  const inNode = await embeddedAnalyst(1);
  onTestFinished(() => inNode.close());
  for (const { game, positions } of analyses) {
    const [played] = gamesOf(JSON.parse(bodies.find((body) => body.game === game).json).text);
    expect(JSON.parse(inflateRawSync(positions))).toEqual((await inNode.analyse(played, 'quick')).positions);
  }
  // No game is left behind because a closed tab had claimed it.
  await tab.post('settings', { paused: true });
  const efforts = (await tab.get('games?limit=200')).games.map(({ effort }) => effort);
  expect(efforts.indexOf(null)).toBe(efforts.lastIndexOf('quick') + 1);
}, 400_000);
