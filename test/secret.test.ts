import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test, vi } from 'vitest';
import { createApi } from '../src/api/api.ts';
import { keptSecret } from '../src/node/server/secret.ts';
import { passFor } from '../src/pass.ts';
import { until } from './support/app.ts';
import { command, printed } from './support/command.ts';
import { newFolder, reach, serve, start, stopAll } from './support/program.ts';
import { problem } from './support/words.ts';

const data = newFolder();
const server = await serve(data);
afterAll(stopAll);

const modeOf = (path) => statSync(path).mode & 0o777;
const statusWith = async (Authorization, { ask } = server) =>
  (await ask('api/own/status', { headers: { Authorization } })).status;

test('every route of both libraries refuses a request without the secret, and says how to get in', async () => {
  const routes = createApi().routes.filter(({ method }) => method !== 'ALL');
  expect(routes.length).toBeGreaterThan(100);
  for (const { method, path } of [...routes, { method: 'GET', path: '/%61pi/own/status' }]) {
    const response = await fetch(new URL(path, server.url), { method });
    expect([response.status, response.headers.get('www-authenticate'), await response.json()], path).toEqual([
      401,
      'Bearer',
      { code: 'secretNeeded', cause: expect.any(String), nextStep: expect.stringContaining('Authorization: Bearer') },
    ]);
  }
});

test('only the whole secret opens it', async () => {
  const { token } = server;
  for (const wrong of ['', 'Bearer', 'Pass', token, `Bearer ${token}0`, `Bearer ${token.slice(1)}`, `Pass ${token}`])
    expect(await statusWith(wrong), wrong).toBe(401);
  expect(await statusWith(`Pass ${'é'.repeat(64)}`)).toBe(401);
  expect([await statusWith(`Bearer ${token}`), await statusWith(`bearer  ${token}`)]).toEqual([200, 200]);
});

test("the secret outlasts a restore and a restart, is in no backup, and a page's pass is for one run and port", async () => {
  const folder = newFolder();
  const first = await serve(folder, { env: { PAWNPRINT_TOKEN: ' ' } });
  expect(first.token).toMatch(/^[\da-f]{48}$/);
  expect(first.token).not.toBe(server.token);
  expect(readFileSync(join(folder, 'secret'), 'utf8')).toBe(`${first.token}\n`);
  expect(modeOf(join(folder, 'secret'))).toBe(0o600);
  const { host, port } = new URL(first.url);
  const challenge = await (await fetch(`${first.url}challenge`)).text();
  const pass = `Pass ${passFor(first.token, host, challenge)}`;
  expect(await statusWith(pass, first)).toBe(200);
  expect(await statusWith(`Pass ${passFor(first.token, new URL(server.url).host, challenge)}`, first)).toBe(401);
  await first.stop();

  const backup = join(newFolder(), 'backup.sqlite');
  await printed(['backup', backup, '--data', folder]);
  expect(readFileSync(backup).includes(first.token)).toBe(false);
  await printed(['restore', backup, '--data', folder]);
  const second = await serve(folder, { args: ['--port', port] });
  expect([second.token, await statusWith(pass, second)]).toEqual([first.token, 401]);
  await second.stop();
});

test('PAWNPRINT_TOKEN takes the place of the kept secret, and --json gives it to a script', async () => {
  const token = 'my "own" a+b/c#d';
  const own = start(['--port', '0', '--no-open', '--json', '--data', data], { env: { PAWNPRINT_TOKEN: token } });
  const reply = JSON.parse((await own.printed(/\{.*\}\n/s))[0]);
  expect(reply).toMatchObject({ token, link: `${reply.url}#token=my+%22own%22+a%2Bb%2Fc%23d` });
  const ask = (path, init) => fetch(reply.url + path, init);
  expect(await statusWith(`Bearer ${token}`, { ask })).toBe(200);
  expect(await statusWith(`Bearer ${server.token}`, { ask })).toBe(401);
  expect(readFileSync(join(data, 'secret'), 'utf8')).toBe(`${server.token}\n`);
  await own.stop();
  await expect(command(['--port', '0', '--no-open'], { PAWNPRINT_TOKEN: 'пароль' })).rejects.toThrow(
    problem('secretUnusable'),
  );
});

test('an empty file gets a secret, an open one is made private, and of two the first counts', () => {
  const [folder, tell] = [newFolder(), vi.fn()];
  const path = join(folder, 'secret');
  writeFileSync(path, '\n');
  chmodSync(path, 0o644);
  const secret = keptSecret(folder, tell);
  expect([secret.length, modeOf(path)]).toEqual([48, 0o600]);
  writeFileSync(path, 'from-a-server-that-started-at-once\n', { flag: 'a' });
  expect([keptSecret(folder, tell), tell.mock.calls]).toEqual([secret, []]);
});

test('where no secret can be kept, each start has its own', () => {
  const [folder, tell] = [newFolder(), vi.fn()];
  mkdirSync(join(folder, 'secret'), { mode: 0o700 });
  expect(keptSecret(folder, tell)).not.toBe(keptSecret(folder, tell));
  expect(tell).toHaveBeenCalledWith(expect.objectContaining({ code: 'secretNotKept' }));
});

test.runIf(process.platform === 'linux')("the secret is not on the browser's command line", async () => {
  const [HOME, folder] = [newFolder(), newFolder()];
  const [BROWSER, log] = [join(folder, 'browser'), join(folder, 'log')];
  writeFileSync(BROWSER, `#!/bin/sh\necho "$@" > ${log}.part && mv ${log}.part ${log}\n`, { mode: 0o700 });
  const noDesktop = { DISPLAY: '', WAYLAND_DISPLAY: '', XDG_CURRENT_DESKTOP: 'X-Generic', WSL_DISTRO_NAME: '' };
  const opened = await reach(start(['--port', '0'], { env: { HOME, BROWSER, ...noDesktop } }));
  await until(() => existsSync(log)).toBe(true);
  const given = readFileSync(log, 'utf8').trim();
  expect(given).not.toContain(opened.token);
  const page = fileURLToPath(new URL(given, 'file:'));
  expect([modeOf(page), modeOf(dirname(page))]).toEqual([0o600, 0o700]);
  expect(readFileSync(page, 'utf8')).toContain(`content="0;url=${opened.linkTo()}"`);
  await opened.stop('SIGINT');
  expect(readdirSync(HOME)).toEqual([]);
});
