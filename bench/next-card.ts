// From leaving a card, after ten seconds on it, to the next one on the board, in Chromium.
import { launchChromium } from '../test/support/browser.ts';
import { serve } from '../test/support/program.ts';
import { copyOfLibrary } from './libraries.ts';
import { median } from './measure.ts';

const folders = process.argv.slice(2);
if (folders.length === 0) throw new Error('Name the folders of analysed libraries. They are copied, not changed.');
const THINKING_MS = 10_000;

/** Timed in the page, up to the frame that shows another position. */
const LEAVE_CARD = `new Promise((resolve) => {
  const place = () => document.querySelector('.drill .finish-line')?.textContent;
  const [before, start] = [place(), performance.now()];
  [...document.querySelectorAll('.card-actions button')].find((button) => button.textContent === 'Skip').click();
  const look = () =>
    place() && place() !== before && document.querySelector('.drill cg-board piece')
      ? requestAnimationFrame(() => resolve(performance.now() - start))
      : requestAnimationFrame(look);
  look();
})`;

const browser = await launchChromium();
const rows: Record<string, object> = {};
for (const data of folders) {
  const server = await serve(copyOfLibrary(data));
  await server.post('settings', { paused: true });
  const page = await browser.newPage();
  const start = performance.now();
  await page.goto(server.linkTo('train/session'));
  await page.locator('.drill cg-board piece').first().waitFor();
  const [first, times] = [performance.now() - start, [] as number[]];
  while (times.length + 1 < (await page.locator('.finish-line i').count())) {
    await page.waitForTimeout(THINKING_MS);
    times.push(await page.evaluate<number>(LEAVE_CARD));
  }
  rows[data] = {
    'first card, ms': Math.round(first),
    'next cards': times.length,
    'median, ms': Math.round(median(times)),
    'worst, ms': Math.round(Math.max(...times)),
    'median over first': Number((median(times) / first).toFixed(3)),
  };
  await page.close();
  await server.stop();
}
await browser.close();
console.table(rows);
