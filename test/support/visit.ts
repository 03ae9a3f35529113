import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { chromiumOptions, controlsOf, DESKTOP, newContext, prepared, watched } from './browser.ts';
import { newFolder } from './program.ts';
import { routesIn, serveSite } from './site-files.ts';

const ownBrowser = async (isWhole, device) =>
  prepared(
    await chromium.launchPersistentContext(newFolder(), { ...chromiumOptions({ isWhole }), ...DESKTOP, ...device }),
  );

/** The site, until the test ends. With `isOnDisk` or `isWhole` it has a browser of its own, whose storage is on a real disk. */
export async function visitSite({ sites, isWhole, isOnDisk = isWhole, ...options } = {}) {
  const files = await serveSite(sites?.url);
  // Keeping the site for use offline takes a second, so a test asks for it.
  const device = { serviceWorkers: 'block', ...options };
  const context = await (isOnDisk ? ownBrowser(isWhole, device) : newContext(device));
  onTestFinished(async () => {
    await context.close();
    files.close();
    sites?.close();
  });

  async function openTab(address = '') {
    const { page, faults } = watched(await context.newPage());
    const goTo = (to) => page.goto(`${files.url}#/${to}`);
    await goTo(address);
    const devTools = async (method, parameters) => (await context.newCDPSession(page)).send(method, parameters);
    return { page, faults, goTo, devTools, ...controlsOf(() => page), ...routesIn(page) };
  }
  return { files, context, openTab };
}
