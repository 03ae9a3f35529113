import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { seededRandom } from '../../bench/random.ts';
import { pgnOf, SAMPLE, textOf } from '../support/games.ts';
import { rowsIn } from '../support/libraries.ts';
import { visitSite } from '../support/visit.ts';

const CLOSINGS = Number(process.env.KILLS ?? 20);
const GAMES_A_FILE = 2500;
const random = seededRandom(19);

const fileOf = (round) =>
  Array.from({ length: GAMES_A_FILE }, (_, index) => pgnOf({ White: `Round ${round}`, Black: `B${index}` })).join('');

/** Waits for `hasGoneOn`, and then for a seeded moment. Every other tab crashes instead of closing. */
async function closeSoon(tab, round, hasGoneOn, mostMs) {
  await expect.poll(async () => hasGoneOn(await tab.get('status')), { interval: 20 }).toBe(true);
  await sleep(random() * mostMs);
  const shown = await tab.get('status');
  if (round % 2 === 1)
    await Promise.all([tab.page.waitForEvent('crash'), void tab.devTools('Page.crash').catch(() => {})]);
  await tab.page.close();
  return shown;
}

test(`${CLOSINGS / 2} tabs closed during an import lose no game that was shown, and say that the file was cut short`, async () => {
  const { openTab } = await visitSite();
  let tab = await openTab('start');
  await tab.post('settings', { paused: true });
  let [games, cutShort] = [0, 0];
  for (let round = 0; round < CLOSINGS / 2; round++) {
    await tab.add(`${round}.pgn`, fileOf(round));
    const shown = await closeSoon(tab, round, ({ counts }) => counts.games > games, 300);
    tab = await openTab('start');
    const now = (await tab.get('status')).counts.games;
    expect(now).toBeGreaterThanOrEqual(shown.counts.games);
    if (now < games + GAMES_A_FILE) cutShort++;
    games = now;
  }
  expect(cutShort).toBeGreaterThan(CLOSINGS / 4);
  await tab.seen(/closed before it had read all of .*\.pgn/);
  const { imported, duplicates } = await tab.upload(fileOf(0));
  expect([imported + duplicates, duplicates > 0]).toEqual([GAMES_A_FILE, true]);
  const rows = rowsIn(await tab.bytes('backup'));
  expect([rows.games.length, rows.bodies.length]).toEqual([games + imported, games + imported]);
}, 400_000);

test(`${CLOSINGS / 2} tabs closed during analysis lose none that was shown, and it goes on to the same results`, async () => {
  const { openTab } = await visitSite();
  let tab = await openTab('games');
  await tab.post('settings', { workers: 1 });
  await tab.upload(textOf(SAMPLE));
  let analysed = 0;
  for (let round = 0; round < CLOSINGS / 2; round++) {
    const shown = await closeSoon(tab, round, ({ counts }) => counts.analysed > analysed, 600);
    expect(shown.analysis.state).toBe('running');
    tab = await openTab('games');
    ({ analysed } = (await tab.get('status')).counts);
    expect(analysed).toBeGreaterThanOrEqual(shown.counts.analysed);
  }
  const { games, analyses } = rowsIn(await tab.bytes('backup'));
  const inNode = JSON.parse(readFileSync(new URL('../../sample/analyses.json', import.meta.url), 'utf8')).games;
  expect(analyses.length).toBeGreaterThanOrEqual(CLOSINGS / 2);
  for (const { game, positions } of analyses)
    expect(JSON.parse(inflateRawSync(positions))).toEqual(
      inNode[games.find(({ n }) => n === game).id].analysis.positions,
    );
  // No game is left behind because a closed tab had claimed it.
  await tab.post('settings', { paused: true });
  const efforts = (await tab.get('games?limit=200')).games.map(({ effort }) => effort);
  expect(efforts.indexOf(null)).toBe(efforts.lastIndexOf('quick') + 1);
}, 400_000);
