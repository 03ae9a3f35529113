import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const VIEWPORT = { width: 1280, height: 860 };

/** Its headless shell takes a third less time, and lacks only what is around a page, such as installing it. */
export function chromiumOptions({ isWhole = false } = {}) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = isWhole ? ['chromium'] : ['chromium-headless-shell', 'chromium'];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Install Chromium, or name it in CHROMIUM.');
  // The browser can resolve no name, so it reaches nothing but the test's own server.
  return { executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'] };
}

export const launchChromium = () => chromium.launch(chromiumOptions());

export async function newContext(browser, options = {}) {
  const context = await browser.newContext({ viewport: VIEWPORT, reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(Number(process.env.PAWNPRINT_TEST_PATIENCE ?? 120_000));
  return context;
}

/** `faults` gathers console errors, uncaught errors and requests to other hosts. */
export function watched(page) {
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'request',
    (request) => /^(?:http:\/\/127\.0\.0\.1:|data:|blob:|file:)/.test(request.url()) || faults.push(request.url()),
  );
  return { page, faults };
}

export const openPage = async (browser, options) => watched(await (await newContext(browser, options)).newPage());

/** The text of the file that a click saves. */
export async function downloaded(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

export async function seriousViolations(page) {
  await page.evaluate(AXE);
  // Describing every element that passes is much of axe's work.
  const violations = await page.evaluate(
    "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)",
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Clicks two squares of the large board. */
export async function playOnBoard(page, uci, orientation) {
  const board = page.locator(':is(.at-board, .drill, .review) cg-board');
  for (const square of [uci.slice(0, 2), uci.slice(2, 4)]) {
    const { width } = await board.boundingBox();
    const [file, rank] = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
    const [column, row] = orientation === 'white' ? [file, 7 - rank] : [7 - file, rank];
    await board.click({ position: { x: ((column + 0.5) * width) / 8, y: ((row + 0.5) * width) / 8 } });
  }
}

/** The arrows and rings that are drawn, such as `better e1g1` or `reply f7`. */
export async function shapesOn(page) {
  const hashes = await page
    .locator('.cg-shapes > g > g')
    .evaluateAll((all) => all.map((g) => g.getAttribute('cgHash')));
  return hashes
    .map((hash) => /([a-h][1-8]),(?:([a-h][1-8]),)?(\w+)/.exec(hash))
    .map(([, from, to = '', meaning]) => `${meaning} ${from}${to}`)
    .sort();
}
