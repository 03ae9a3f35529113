// The static site against Node, in one run: what a first visit downloads, whether pages jump as they load, how fast it
// analyses, and how fast a large library opens. Chromium keeps its storage on disk, as a user's does.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { getMimeType } from 'hono/utils/mime';
import { type BrowserContext, chromium, type Page } from 'playwright-core';
import type { Status } from '../src/app/status.ts';
import { chromiumOptions } from '../test/support/browser.ts';
import { textOf } from '../test/support/games.ts';
import { output, ROOT, serve } from '../test/support/program.ts';
import { routesIn } from '../test/support/site-files.ts';
import { PLACES } from '../web/shell/places.ts';
import { dataPath, gamesIn } from './data.ts';
import { median, millisecondsFor, scaleHistory, scratchPath } from './measure.ts';

const { values } = parseArgs({
  options: {
    parts: { type: 'string', default: 'transfer,counts,shifts,analysis,opening' },
    games: { type: 'string', default: '60' },
    size: { type: 'string', default: '5000' },
    rounds: { type: 'string', default: '3' },
    library: { type: 'string' },
  },
});
const rounds = Array.from({ length: Number(values.rounds) }, (_, round) => round);
const HISTORY = 'histories/lichess-1150.pgn';
const POLL_MS = 250;

/** As GitHub Pages sends files: compressed, and to be kept for ten minutes. It counts their bytes both ways. */
const sent: { name: string; at: number; gzipped: number; plain: number }[] = [];
const zipped = new Map<string, { plain: number; body: Buffer }>();
const files = createServer(({ url = '/' }, response) => {
  const name = url === '/' ? '/index.html' : url;
  if (!zipped.has(name)) {
    const content = readFileSync(join(ROOT, 'site', name));
    zipped.set(name, { plain: content.length, body: gzipSync(content) });
  }
  const { plain = 0, body = Buffer.alloc(0) } = zipped.get(name) ?? {};
  sent.push({ name, at: Date.now(), gzipped: body.length, plain });
  const type = getMimeType(name) ?? 'text/plain';
  response
    .writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip', 'Cache-Control': 'max-age=600' })
    .end(body);
});
await once(files.listen(0, '127.0.0.1').unref(), 'listening');
const site = `http://127.0.0.1:${(files.address() as AddressInfo).port}/`;

async function inBrowser<T>(profile: string, work: (page: Page, context: BrowserContext) => Promise<T>): Promise<T> {
  const context = await chromium.launchPersistentContext(scratchPath(profile), chromiumOptions({ isWhole: true }));
  context.setDefaultTimeout(300_000);
  return work(await context.newPage(), context).finally(() => context.close());
}

const rounded = (value: number): number => Number(value.toFixed(2));
const secondsFor = async (work: () => Promise<unknown>): Promise<number> =>
  rounded((await millisecondsFor(work)) / 1000);

/** By the page's own clock, since the model is asked for as soon as a review shows, and polling would count it too. */
const WHEN_REVIEWED = `new Promise((resolve) =>
  new MutationObserver(() => document.body.textContent.includes('The story of the game') && resolve(Date.now()))
    .observe(document.body, { childList: true, subtree: true }))`;

const transfer = () =>
  inBrowser('first-visit', async (page) => {
    const began = Date.now();
    function megabytes(until: number) {
      const total = (size: 'gzipped' | 'plain') =>
        sent.filter(({ at }) => at >= began && at < until).reduce((sum, file) => sum + file[size], 0) / 1e6;
      return { 'MB gzipped': total('gzipped'), 'MB plain': total('plain') };
    }
    await page.goto(site);
    const [reviewed] = await Promise.all([
      page.evaluate<number>(WHEN_REVIEWED),
      page.locator('input[type=file]').setInputFiles(dataPath(HISTORY)),
    ]);
    const atReview = { ...megabytes(reviewed), seconds: rounded((reviewed - began) / 1000) };
    await page.evaluate('navigator.serviceWorker.ready');
    const offline = megabytes(Date.now());
    await routesIn(page).post('settings', { paused: true });
    const sample = await secondsFor(() =>
      page.goto(`${site}#/sample`).then(() => page.locator('.today cg-board').first().waitFor()),
    );
    console.table({ 'first review': atReview, 'ready for use offline': offline, 'the sample': { seconds: sample } });
  });

/** Which places download the counts of what people play. The copy for use offline is left out of it. */
async function counts(): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  const page = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await page.goto(`${site}#/sample`);
  await page.locator('.today cg-board').first().waitFor();
  await routesIn(page).post('../sample/repertoire/propose', {});
  const rows: Record<string, { kB: number; 'kB gzipped': number }> = {};
  sent.length = 0;
  for (const address of ['', 'games', 'train', 'train/session', 'insights', 'openings/repertoire']) {
    await page.goto(`${site}#/sample/${address}`);
    await sleep(3 * SETTLE_MS);
    const [file] = sent.splice(0).filter(({ name }) => name.includes('/openings-'));
    rows[`/${address}`] = {
      kB: Math.round((file?.plain ?? 0) / 1000),
      'kB gzipped': Math.round((file?.gzipped ?? 0) / 1000),
    };
  }
  await browser.close();
  console.table(rows);
}

/** The browser's own score leaves out shifts just after a tap. This counts them too. */
const COUNT_SHIFTS = `shifted = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shifted += value))).observe({ type: 'layout-shift' });`;
const SETTLE_MS = 1000;
const SCREENS = { phone: { width: 390, height: 664 }, laptop: { width: 1440, height: 900 } };

/** Taps through every place and each of its tabs, twice: the first time, each has to be worked out. */
const shifts = () =>
  inBrowser('shifts', async (page) => {
    await page.addInitScript(COUNT_SHIFTS);
    await page.goto(`${site}#/${values.library ? 'settings' : 'sample'}`);
    if (values.library) {
      await output(['backup', scratchPath('shifts.sqlite'), '--data', values.library]);
      await page.locator('input[type=file]').setInputFiles(scratchPath('shifts.sqlite'));
      await page.getByText(/^Restored/).waitFor();
      await routesIn(page).post('settings', { paused: true });
    }
    async function shiftAfter(work: () => Promise<unknown>): Promise<number> {
      await page.evaluate('shifted = 0');
      await work();
      for (let calm = 0; calm < SETTLE_MS; calm += POLL_MS, await sleep(POLL_MS))
        if ((await page.locator('.loading').count()) > 0) calm = 0;
      return Number((await page.evaluate<number>('shifted')).toFixed(4));
    }
    const rows: Record<string, Record<string, number>> = {};
    for (const [screen, viewport] of Object.entries(SCREENS)) {
      await page.setViewportSize(viewport);
      await shiftAfter(() => page.reload());
      for (const visit of ['first', 'again'])
        for (const { name } of PLACES.toReversed().flatMap((place) => [place, ...(place.tabs?.slice(1) ?? [])])) {
          const link = page.getByRole('navigation').getByRole('link', { name, exact: true });
          rows[name] = { ...rows[name], [`${screen}, ${visit}`]: await shiftAfter(() => link.click()) };
        }
      // A shift that is planted must be seen, or the noughts mean nothing.
      const planted = await shiftAfter(() => page.evaluate("document.querySelector('main').style.marginTop = '20px'"));
      rows['20 px planted'] = { ...rows['20 px planted'], [`${screen}, first`]: planted };
    }
    console.table(rows);
  });

interface Routes {
  get(path: string): Promise<Status>;
  post(path: string, body: object): Promise<unknown>;
}

/** From pressing Resume to the end of the quick pass, with a page of the app open on both hosts. */
async function quickPass(routes: Routes, upload: () => Promise<unknown>): Promise<number> {
  await routes.post('settings', { paused: true, effort: 'quick' });
  await upload();
  return secondsFor(async () => {
    await routes.post('settings', { paused: false });
    for (let done = false; !done; await sleep(POLL_MS)) {
      const { counts } = await routes.get('status');
      done = counts.analysed === counts.games;
    }
  });
}

async function analysis(): Promise<void> {
  const pgn = textOf(gamesIn(HISTORY).slice(0, Number(values.games)));
  const rows = [];
  for (const round of rounds) {
    const server = await serve(scratchPath(`analysis-${round}`));
    const [node, inNode] = await inBrowser(`node-${round}`, async (page) => {
      await page.goto(server.linkTo('labels'));
      const seconds = await quickPass(server, () => server.ask('api/own/import', { method: 'POST', body: pgn }));
      while ((await server.get('status')).analysis.state !== 'idle') await sleep(POLL_MS);
      return [seconds, await (await server.ask('api/own/export')).text()] as const;
    }).finally(server.stop);
    const [browser, onSite] = await inBrowser(`site-${round}`, async (page) => {
      await page.goto(`${site}#/settings`);
      await page.evaluate('navigator.serviceWorker.ready');
      const routes = routesIn(page);
      const seconds = await quickPass(routes, () => routes.upload(pgn));
      while ((await routes.get('status')).analysis.state !== 'idle') await sleep(POLL_MS);
      return [seconds, await routes.text('export')] as const;
    });
    if (onSite !== inNode) process.exitCode = 1;
    const exports = onSite === inNode ? 'same' : 'DIFFER';
    rows.push({
      'Node s': node,
      'browser s': browser,
      "share of Node's rate": rounded(node / browser),
      exports,
    });
  }
  console.table(rows);
}

async function opening(): Promise<void> {
  const [data, backup] = [values.library ?? scratchPath('large'), scratchPath('large.sqlite')];
  if (!values.library) await output(['import', scaleHistory(Number(values.size)), '--use-evals', '--data', data]);
  await output(['backup', backup, '--data', data]);
  const copy = scratchPath('large-copy');
  await output(['restore', backup, '--data', copy]);
  const quiet = { paused: true, syncOnOpening: false };
  const restoring = await inBrowser('large', async (page) => {
    await page.goto(`${site}#/settings`);
    const seconds = await secondsFor(async () => {
      await page.locator('input[type=file]').setInputFiles(backup);
      await page.getByText(/^Restored/).waitFor();
    });
    await routesIn(page).post('settings', quiet);
    return seconds;
  });
  const first = await serve(copy);
  await first.post('settings', quiet).then(() => first.stop('SIGINT'));

  const READY = { games: 'tbody tr', today: '.today' };
  const rows: Record<string, object> = {};
  for (const [name, ready] of Object.entries(READY)) {
    const path = name === 'today' ? '' : name;
    const [browser, node]: [number[], number[]] = [[], []];
    for (const _ of rounds) {
      // The browser is given time to finish starting, since a user's is already running.
      const timed = (profile: string, open: () => Promise<string>) =>
        inBrowser(profile, (page) =>
          sleep(2000).then(() =>
            secondsFor(async () => page.goto(await open()).then(() => page.waitForSelector(ready))),
          ),
        );
      browser.push(await timed('large', async () => `${site}#/${path}`));
      let server: Awaited<ReturnType<typeof serve>> | undefined;
      node.push(
        await timed('for-node', async () => {
          server = await serve(copy);
          return server.linkTo(path);
        }),
      );
      await server?.stop();
    }
    rows[name] = { 'browser s': median(browser), slowest: Math.max(...browser), 'Node s': median(node) };
  }
  console.table({ ...rows, restoring: { 'browser s': restoring } });
}

const PARTS: Record<string, () => Promise<void>> = { transfer, counts, shifts, analysis, opening };
for (const part of values.parts.split(',')) {
  if (!PARTS[part]) throw new Error(`Give --parts some of ${Object.keys(PARTS).join(',')}.`);
  await PARTS[part]();
}
