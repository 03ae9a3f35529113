import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium, openPage, seriousViolations } from '../support/browser.ts';
import { IS_SITE } from '../support/hosts.ts';
import { newFolder, serve, stopAll } from '../support/program.ts';

describe.skipIf(IS_SITE)("the server's secret", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close().then(stopAll));

  const LOCKED = 'Pawnprint needs its secret';
  const seen = (page, name) => page.getByRole('heading', { name, level: 1 }).waitFor();

  test('is taken from the address, never sent, and kept for each port over a wrong link', async () => {
    const [one, other] = await Promise.all([serve(newFolder()), serve(newFolder())]);
    const { page } = await openPage(browser, { viewport: { width: 360, height: 640 } });
    const sent = [];
    page.on('request', (request) => sent.push(JSON.stringify([request.url().split('#')[0], request.headers()])));
    await page.goto(`${one.url}settings`);
    await seen(page, LOCKED);
    expect(await seriousViolations(page)).toEqual([]);
    await page.goto(one.linkTo('settings'));
    await seen(page, 'Settings');
    expect(page.url()).toBe(`${one.url}settings`);

    for (const address of [other.linkTo('settings?a=1'), `${one.url}settings#token=wrong`, `${other.url}settings`]) {
      await page.goto(address);
      await seen(page, 'Settings');
      expect(page.url()).toBe(address.split('#')[0]);
    }
    expect(sent.filter((request) => request.includes(one.token) || request.includes(other.token))).toEqual([]);
    expect(await page.context().cookies()).toEqual([]);
  });

  test('an open page and a bookmark outlast a restart, and say so when the secret has changed', async () => {
    const data = newFolder();
    let server = await serve(data);
    async function restart() {
      await server.stop();
      server = await serve(data, { args: ['--port', new URL(server.url).port] });
    }
    const { page } = await openPage(browser);
    await page.goto(server.linkTo('settings'));
    await seen(page, 'Settings');
    await restart();
    await page.waitForResponse((response) => response.url().endsWith('/status') && response.ok());
    await page.reload();
    await seen(page, 'Settings');

    rmSync(join(data, 'secret'));
    await restart();
    await seen(page, LOCKED);
    await (await page.context().newPage()).goto(server.linkTo());
    await seen(page, 'Settings');
  });
});
