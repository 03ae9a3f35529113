// From opening a game to its checked deciding moment, in Chromium, on the local server and the static site. The first game
// of a visit finds the program and its engine cold, so it is timed apart. Run it under `taskset -c 0` for one core.
import { cpSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { chromium, type Page } from 'playwright-core';
import type { OpenedGame } from '../src/api/replies.ts';
import { chromiumOptions } from '../test/support/browser.ts';
import { textOf } from '../test/support/games.ts';
import { newFile, output, serve } from '../test/support/program.ts';
import { routesIn, serveSite } from '../test/support/site-files.ts';
import { gamesIn } from './data.ts';
import { median, millisecondsFor, scratchPath } from './measure.ts';
import { ownCpuSeconds, treeCpuSeconds } from './proc.ts';

const { values } = parseArgs({ options: { games: { type: 'string', default: '16' } } });
const HISTORIES = ['histories/lichess-1800.pgn', 'histories/chesscom-750.pgn'];
const QUIET = { paused: true, syncOnOpening: false };
/** For a browser or a server to finish starting. A user's are running already. */
const REST_MS = 2000;

const [data, backup] = [scratchPath('library'), scratchPath('backup.sqlite')];
const pgn = textOf(HISTORIES.flatMap((name) => gamesIn(name).slice(0, Number(values.games) / HISTORIES.length)));
await output(['import', newFile('games.pgn', pgn), '--data', data]);
await output(['analyse', '--effort', 'quick', '--data', data]);

/** Those that an error decided. */
const games: { id: string; ply: number }[] = [];
const first = await serve(data);
await first.post('settings', QUIET);
for (const { id } of (await first.get('games?everyone=true')).games) {
  const { review }: OpenedGame = await first.get(`game?id=${id}&everyone=true`);
  const moment = review?.story.moments.find(({ deciding, kind }) => deciding && kind === 'error');
  if (moment) games.push({ id, ply: moment.ply });
}
await first.stop('SIGINT');
await output(['backup', backup, '--data', data]);

async function inBrowser<T>(profile: string, work: (page: Page) => Promise<T>): Promise<T> {
  const context = await chromium.launchPersistentContext(scratchPath(profile), chromiumOptions());
  context.setDefaultTimeout(300_000);
  return work(await context.newPage()).finally(() => context.close());
}

/** Of the browser, the server and their engines, without this program's. */
const cpuSeconds = () => treeCpuSeconds(process.pid) - ownCpuSeconds();

/** As a tap on a link does it. */
const goTo = (page: Page, address: string) =>
  page.evaluate(`history.pushState(null, '', '${address}'); dispatchEvent(new PopStateEvent('popstate'))`);

async function opening(page: Page, list: string, address: string) {
  await goTo(page, list);
  await page.locator('tbody tr').first().waitFor();
  await sleep(REST_MS);
  const before = cpuSeconds();
  let usable = 0;
  const checked = await millisecondsFor(async () => {
    usable = await millisecondsFor(async () => {
      await goTo(page, address);
      await page.locator('.coach .check-sign').waitFor();
    });
    await page.locator('.coach .check-sign.checked').waitFor();
  });
  return { usable: usable / 1000, checked: checked / 1000, cpu: cpuSeconds() - before };
}

type Timing = Awaited<ReturnType<typeof opening>>;

/** One visit, with a library in which nothing is checked yet. */
async function visit(page: Page, prefix: string, opened: typeof games): Promise<Timing[]> {
  const times: Timing[] = [];
  for (const { id, ply } of opened)
    times.push(await opening(page, `${prefix}/games`, `${prefix}/games/${id}?ply=${ply + 1}`));
  return times;
}

async function onServer(library: string, opened: typeof games): Promise<Timing[]> {
  const server = await serve(library);
  return inBrowser('server', async (page) => {
    await page.goto(server.linkTo('games'));
    return visit(page, '', opened);
  }).finally(() => server.stop());
}

const site = await serveSite();
const onSite = (profile: string, opened: typeof games): Promise<Timing[]> =>
  inBrowser(profile, (page) => page.goto(`${site.url}#/games`).then(() => visit(page, '#', opened)));
for (const profile of ['cold', 'warm'])
  await inBrowser(profile, async (page) => {
    await page.goto(`${site.url}#/settings`);
    await page.locator('input[type=file]').setInputFiles(backup);
    await page.getByText(/^Restored/).waitFor();
    await routesIn(page).post('settings', QUIET);
    await page.evaluate('navigator.serviceWorker.ready');
  });
cpSync(data, scratchPath('copy'), { recursive: true });
const cold: Record<'server' | 'site', Timing[]> = { server: [], site: [] };
for (const game of games) {
  cold.server.push(...(await onServer(data, [game])));
  cold.site.push(...(await onSite('cold', [game])));
}
const times = {
  'local server, first game': cold.server,
  'local server, later games': (await onServer(scratchPath('copy'), games)).slice(1),
  'static site, first game': cold.site,
  'static site, later games': (await onSite('warm', games)).slice(1),
};
site.close();

const rounded = (value: number): number => Number(value.toFixed(2));
const rowOf = (all: Timing[]) => ({
  'usable, s': rounded(median(all.map(({ usable }) => usable))),
  'checked, s': rounded(median(all.map(({ checked }) => checked))),
  slowest: rounded(Math.max(...all.map(({ checked }) => checked))),
  'within 3 s': `${all.filter(({ checked }) => checked <= 3).length} of ${all.length}`,
  'CPU s': rounded(median(all.map(({ cpu }) => cpu))),
  'most CPU s': rounded(Math.max(...all.map(({ cpu }) => cpu))),
});
console.log(`Medians of ${games.length} games. Cores: ${availableParallelism()}.`);
console.table(Object.fromEntries(Object.entries(times).map(([host, all]) => [host, rowOf(all)])));
