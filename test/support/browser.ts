import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export function launchChromium() {
  const candidates = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Install Chromium, or name it in CHROMIUM.');
  // The browser can resolve no name, so it reaches nothing but the test's own server.
  return chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'] });
}

/** `faults` gathers console errors, uncaught errors and requests to other hosts. */
export async function openPage(browser, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 860 },
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'request',
    (request) => /^(?:http:\/\/127\.0\.0\.1:|data:|blob:|file:)/.test(request.url()) || faults.push(request.url()),
  );
  return { page, faults };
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
