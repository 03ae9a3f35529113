import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { visitSite } from '../support/visit.ts';

test("in another page's frame the site offers only a way out, whatever headers its host sends", async () => {
  const { files, context } = await visitSite();
  const outer = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(`<iframe src="${files.url}#/settings"></iframe>`),
  );
  await once(outer.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void outer.close());
  const page = await context.newPage();
  await page.goto(`http://127.0.0.1:${(outer.address() as AddressInfo).port}/`);
  const frame = page.frameLocator('iframe');
  await frame.getByRole('link').first().waitFor();
  expect(await frame.locator('a, button').allTextContents()).toEqual(['Open Pawnprint in its own tab']);
  const [tab] = await Promise.all([context.waitForEvent('page'), frame.getByRole('link').click()]);
  await tab.getByRole('heading', { name: 'Settings' }).waitFor();
});
