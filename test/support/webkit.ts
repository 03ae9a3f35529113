// WebKitGTK on a display of its own, driven over WebDriver.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { globSync } from 'tinyglobby';
import { expect, onTestFinished } from 'vitest';
import { freePort, newFolder } from './program.ts';

const INSTALL = 'On Debian, install webkit2gtk-driver and xvfb.';
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/** It ends with the test, and so does all that it has started. `ended` rejects with what it printed. */
function startGroup(command: string, args: string[], env = {}) {
  const child = spawn(command, args, { env: { ...process.env, ...env }, detached: true });
  let printed = '';
  child.stderr.on('data', (text) => {
    printed += text;
  });
  const ended = once(child, 'exit').then(
    () => Promise.reject(new Error(`${command} ended: ${printed}`)),
    (error) => Promise.reject(new Error(`${error.message}. ${INSTALL}`)),
  );
  ended.catch(() => {});
  const stop = () => void (child.pid && child.exitCode === null && !child.signalCode && process.kill(-child.pid));
  process.once('exit', stop);
  onTestFinished(() => ended.catch(() => {}));
  onTestFinished(stop);
  return { child, ended };
}

async function startDisplay(): Promise<string> {
  const { child, ended } = startGroup('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24']);
  const [number] = await Promise.race([once(child.stdout, 'data'), ended]);
  return `:${String(number).trim()}`;
}

/** Whatever is not for 127.0.0.1 comes here, and goes no further. */
async function startDeadEnd() {
  const refused: string[] = [];
  const server = createServer((request, response) => {
    refused.push(request.url);
    response.writeHead(403).end();
  }).on('connect', (request, socket) => {
    refused.push(request.url);
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  onTestFinished(() => server.close().closeAllConnections());
  return { refused, proxy: { proxyType: 'manual', httpProxy: address, sslProxy: address, noProxy: ['127.0.0.1'] } };
}

/** A browser until the test ends. `refused` gathers its requests to other hosts. */
export async function openWebKit() {
  const [binary] = globSync(['*/webkit2gtk-4.*/MiniBrowser'], { cwd: '/usr/lib', absolute: true });
  if (!binary) throw new Error(`WebKit's MiniBrowser is missing. ${INSTALL}`);
  const [DISPLAY, port, { refused, proxy }] = [await startDisplay(), await freePort(), await startDeadEnd()];
  const driver = startGroup('WebKitWebDriver', [`--port=${port}`], {
    DISPLAY,
    HOME: newFolder(),
    // There is no graphics card, desktop or screen reader to look for.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
  });

  async function ask(path: string, body?: object) {
    const init = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await Promise.race([expect.poll(() => ask('status')).toMatchObject({ ready: true }), driver.ended]);
  const { sessionId } = await ask('session', {
    capabilities: {
      alwaysMatch: {
        proxy,
        timeouts: { script: 120_000 },
        'webkitgtk:browserOptions': { binary, args: ['--automation'] },
      },
    },
  });
  const send = (path: string, body: object) => ask(`session/${sessionId}/${path}`, body);

  /** `work` runs in the page, and may be async. */
  const evaluate = (work, ...args: unknown[]) =>
    send('execute/sync', { script: `return (${work})(...arguments)`, args });

  /** Waits for an element that has just this text, if one is given, and fails with the page's words. */
  async function find(selector: string, text = ''): Promise<string> {
    const look = (selector: string, text: string) =>
      [...document.querySelectorAll(selector)].find((each) => !text || each.textContent.trim() === text) ??
      document.body.textContent;
    let found;
    const latest = async () => {
      found = await evaluate(look, selector, text);
      return found;
    };
    await expect
      .poll(latest, { interval: 150, message: `${selector} ${text}` })
      .toEqual({ [ELEMENT]: expect.any(String) });
    return found[ELEMENT];
  }

  return {
    refused,
    evaluate,
    find,
    goTo: (url: string) => send('url', { url }),
    resize: (width: number, height: number) => send('window/rect', { width, height }),
    click: async (selector: string, text?: string) => send(`element/${await find(selector, text)}/click`, {}),
    addFile: async (path: string) => send(`element/${await find('input[type=file]')}/value`, { text: path }),
  };
}
