import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { chromiumOptions, VIEWPORT, watched } from './browser.ts';
import { newFolder } from './program.ts';
import { routesIn, serveSite } from './site-files.ts';

/** The site in a browser of its own, whose storage is on a real disk, until the test ends. */
export async function visitSite({ sites, isWhole, ...options } = {}) {
  const files = await serveSite(sites?.url);
  const context = await chromium.launchPersistentContext(newFolder(), {
    ...chromiumOptions({ isWhole }),
    viewport: VIEWPORT,
    ...options,
  });
  context.setDefaultTimeout(Number(process.env.PAWNPRINT_TEST_PATIENCE ?? 120_000));
  onTestFinished(() => context.close().then(files.close));

  async function openTab(address = '') {
    const { page, faults } = watched(await context.newPage());
    await page.goto(`${files.url}#/${address}`);
    const seen = (text) => page.getByText(text).first().waitFor();
    const click = (name) => page.getByRole('button', { name, exact: true }).first().click();
    const add = (name, content) =>
      page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
    const devTools = async (method, parameters) => (await context.newCDPSession(page)).send(method, parameters);
    return { page, faults, seen, click, add, devTools, ...routesIn(page) };
  }
  return { files, context, openTab };
}
