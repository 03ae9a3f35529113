// In Chromium: from opening Train to the first card, on a first visit and on later ones; and from leaving a card, after
// ten seconds on it, to the next one on the board.
import { DAY_MS, today } from '../src/day.ts';
import { sleep } from '../src/pause.ts';
import { launchChromium } from '../test/support/browser.ts';
import { serve } from '../test/support/program.ts';
import { libraryOf } from './libraries.ts';
import { median } from './measure.ts';

const THINKING_MS = 10_000;
/** Each is on a new day, this long after the server has been started afresh. */
const [LATER_VISITS, STARTING_MS] = [5, 3000];

/** Timed in the page, up to the frame that shows another position. */
const LEAVE_CARD = `new Promise((resolve) => {
  const place = () => document.querySelector('.drill .finish-line')?.textContent;
  const [before, start] = [place(), performance.now()];
  const look = () => {
    if (place() && place() !== before && document.querySelector('.drill cg-board piece'))
      return requestAnimationFrame(() => resolve(performance.now() - start));
    if (place() === before)
      [...document.querySelectorAll('.card-actions button')].find(({ textContent }) => /^(Skip|Next|Try one)$/.test(textContent))?.click();
    requestAnimationFrame(look);
  };
  look();
})`;

const browser = await launchChromium();

/** In a browser that has never seen the app. The button is pressed as soon as it is there. */
async function openTrain(server: Awaited<ReturnType<typeof serve>>, daysLater: number) {
  const page = await browser.newPage();
  await page.addInitScript(`{
    const Real = Date;
    globalThis.Date = class extends Real {
      constructor(...parts) { super(...(parts.length ? parts : [Real.now() + ${daysLater * DAY_MS}])); }
    };
    new MutationObserver(() => {
      [...document.querySelectorAll('a')].find((link) => link.textContent === 'Start practice')?.click();
      if (document.querySelector('.drill cg-board piece')) globalThis.shownAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  }`);
  await page.goto(server.linkTo('train'));
  await page.locator('.drill cg-board piece').first().waitFor({ state: 'attached' });
  return { page, ms: Math.round(await page.evaluate<number>('shownAt')) };
}

const rows: Record<string, object> = {};
for (const name of ['chesscom-750', 'lichess-1800'] as const) {
  const data = await libraryOf(name);
  let server = await serve(data);
  await server.post('settings', { paused: true });
  const [{ page, ms: first }, times] = [await openTrain(server, 0), [] as number[]];
  // A miss gives the player a rating.
  const { id } = await server.post('practice/start', { day: today() });
  await server.post('practice/answer', {
    sitting: id,
    index: 0,
    outcome: 'wrong',
    tries: [],
    at: new Date().toISOString(),
    day: today(),
  });
  while (times.length + 1 < (await page.locator('.finish-line i').count())) {
    await page.waitForTimeout(THINKING_MS);
    times.push(await page.evaluate<number>(LEAVE_CARD));
  }
  await page.close();
  const later: number[] = [];
  for (let day = 1; day <= LATER_VISITS; day++) {
    await server.stop();
    server = await serve(data);
    await sleep(STARTING_MS);
    const visit = await openTrain(server, day);
    later.push(visit.ms);
    await visit.page.close();
  }
  await server.stop();
  rows[name] = {
    'first visit, ms': first,
    'later visits, median': median(later),
    'later visits, worst': Math.max(...later),
    'later over first': Number((median(later) / first).toFixed(2)),
    'next card, median': Math.round(median(times)),
    'next card, worst': Math.round(Math.max(...times)),
  };
}
await browser.close();
console.table(rows);
