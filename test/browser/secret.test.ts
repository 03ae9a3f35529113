import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { flawsOf, NARROW, openPage } from '../support/browser.ts';
import { newFolder } from '../support/program.ts';
import { ownServer } from '../support/served.ts';

const LOCKED = 'Pawnprint needs its secret';
const seen = (page, name) => page.getByRole('heading', { name, level: 1 }).waitFor();

test("the server's secret is taken from the address, never sent, and kept for each port and over a restart", async () => {
  const data = newFolder();
  let [one, other] = await Promise.all([ownServer(data), ownServer()]);
  const { page } = await openPage(NARROW);
  onTestFinished(() => page.context().close());
  const sent = [];
  page.on('request', (request) => sent.push(JSON.stringify([request.url().split('#')[0], request.headers()])));
  await page.goto(`${one.url}settings`);
  await seen(page, LOCKED);
  expect(await flawsOf(page)).toEqual([]);
  for (const address of [one.linkTo('settings'), other.linkTo('settings?a=1'), `${one.url}settings#token=wrong`]) {
    await page.goto(address);
    await seen(page, 'Settings');
    expect(page.url()).toBe(address.split('#')[0]);
  }
  await page.goto(one.linkTo('/settings'));
  await seen(page, 'No such page');
  expect(page.url()).toBe(`${one.url}/settings`);
  await page.goto(`${one.url}settings`);
  expect(sent.filter((request) => request.includes(one.token) || request.includes(other.token))).toEqual([]);
  expect(await page.context().cookies()).toEqual([]);

  async function restart() {
    await one.stop();
    one = await ownServer(data, { args: ['--port', new URL(one.url).port] });
  }
  await restart();
  await page.waitForResponse((response) => response.url().endsWith('/status') && response.ok());
  await page.reload();
  await seen(page, 'Settings');

  // An open page says when the secret has changed, and carries on once another tab has the new one.
  rmSync(join(data, 'secret'));
  await restart();
  await seen(page, LOCKED);
  await (await page.context().newPage()).goto(one.linkTo());
  await seen(page, 'Settings');
});
