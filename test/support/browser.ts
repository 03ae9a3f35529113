import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { vi } from 'vitest';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const DESKTOP = { viewport: { width: 1280, height: 860 }, reducedMotion: 'reduce' };
export const NARROW = { viewport: { width: 360, height: 640 } };
export const PHONE = { ...NARROW, hasTouch: true, isMobile: true };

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

/** Runs in a page or a worker. The app looks again every few seconds and pauses for the eye, and a test need wait for neither. */
export function hurryTimers() {
  for (const name of ['setTimeout', 'setInterval']) {
    const start = globalThis[name];
    globalThis[name] = (work, ms, ...rest) => start(work, ms <= 5000 ? ms / 4 : ms, ...rest);
  }
}

export async function prepared(context) {
  context.setDefaultTimeout(Number(process.env.PAWNPRINT_TEST_PATIENCE ?? 120_000));
  await context.addInitScript(hurryTimers);
  return context;
}

/** One for all the files of a worker. It ends with the worker. */
let browser;

export async function newContext(device) {
  browser ??= launchChromium();
  return prepared(await (await browser).newContext({ ...DESKTOP, ...device }));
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

export const openPage = async (device) => watched(await (await newContext(device)).newPage());

/** The usual ways to find things on the page that `pageOf` gives. */
export function controlsOf(pageOf) {
  const byRole =
    (role) =>
    (name, within = pageOf()) =>
      within.getByRole(role, { name, exact: true }).first();
  const [button, link, heading] = ['button', 'link', 'heading'].map(byRole);
  return {
    button,
    link,
    heading,
    click: (name, within) => button(name, within).click(),
    /** A page of the player's menu, or another player. */
    async chooseInMenu(name) {
      await pageOf().getByRole('button', { name: /^Menu/ }).click();
      await pageOf().getByRole('menu').getByText(name, { exact: true }).click();
    },
    /** Opens the sign of analysis and syncs. */
    openActivity: () => pageOf().locator('.activity').click(),
    async chooseFilter(label, option) {
      await button('Filters').click();
      await pageOf().getByRole('dialog').getByLabel(label).selectOption(option);
      await button('Done').click();
    },
    seen: (text, options) => pageOf().getByText(text, options).first().waitFor(),
    addFile: (name, content) =>
      pageOf()
        .locator('input[type=file]')
        .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) }),
  };
}

/** As the browser tells a page of a paste or a drop. */
export async function hand(page, type, text, fileName) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.evaluate(
    ([type, text, fileName]) => {
      const data = new DataTransfer();
      if (fileName) data.items.add(new File([text], fileName));
      else data.setData('text/plain', text);
      const Kind = type === 'paste' ? ClipboardEvent : DragEvent;
      document.body.dispatchEvent(new Kind(type, { clipboardData: data, dataTransfer: data, bubbles: true }));
    },
    [type, text, fileName],
  );
}

/** The text of the file that a click saves. */
export async function downloaded(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Runs in a page. Describing every element that passes would be much of axe's work. */
async function runAxe() {
  // These take the focus at either end of an open menu, only to hand it on.
  const { violations } = await axe.run({ exclude: ['[data-base-ui-focus-guard]'] }, { resultTypes: ['violations'] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Runs in a page: what is too small on a phone. A link in a sentence, or in a chart's narrow column, need only be tall. */
function tooSmall() {
  const isSeen = (element) => element.checkVisibility() && element.getBoundingClientRect().width > 1;
  const sizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
  const named = (fault) => (element) => `${fault}: ${element.outerHTML.slice(0, 120)}`;
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isSeen);
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  // Its row or its label may be what takes the tap.
  const targetOf = (element) => element.closest('label, .games tr') ?? element;
  return [
    ...all('body *')
      .filter((each) => hasText(each) && sizeOf(each) > 0 && sizeOf(each) < 12)
      .map(named('small text')),
    ...all('select, textarea, input:not([type=checkbox], [type=range])')
      .filter((each) => sizeOf(each) < 16)
      .map(named('field that zooms')),
    ...all('a, button, summary, select, input')
      .filter((each) => targetOf(each).getBoundingClientRect().height < 43.5)
      .map(named('low target')),
  ];
}

/** All that axe finds, whether the page scrolls sideways, and on a phone what is too small. */
export async function flawsOf(page) {
  if (await page.evaluate('!window.axe')) await page.evaluate(AXE);
  const overflow = await overflowOf(page);
  return [
    ...(await page.evaluate(runAxe)),
    ...(overflow > 0 ? [`${overflow} px too wide`] : []),
    ...(page.viewportSize().width <= 400 && page.url().startsWith('http') ? await page.evaluate(tooSmall) : []),
  ];
}

export const overflowOf = async (page) =>
  (await page.evaluate('document.documentElement.scrollWidth')) - page.viewportSize().width;

/** Clicks two squares of the large board. */
export async function playOnBoard(page, uci, orientation) {
  const board = page.locator(':is(.at-board, .drill, .review) cg-board');
  for (const square of [uci.slice(0, 2), uci.slice(2, 4)]) {
    // A board that is being drawn again has no box for a moment.
    const { width } = await vi.waitUntil(() => board.boundingBox(), { timeout: 30_000 });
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
