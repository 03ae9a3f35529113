// Opens one checkout's app in Chromium, on either host. The browser keeps its storage on disk, as a user's does.

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import { chromiumOptions } from '../../test/support/browser.ts';
import { freePort, newFolder, reach, startProcess } from '../../test/support/program.ts';
import { routesIn, serveSite } from '../../test/support/site-files.ts';
import { childrenOf, treeCpuSeconds } from '../proc.ts';

export const HOSTS = ['node', 'site', 'slow-site'] as const;
export type HostName = (typeof HOSTS)[number];

export interface Visit extends Pick<ReturnType<typeof routesIn>, 'get' | 'post'> {
  page: Page;
  /** Those of the static site that the browser has asked for. */
  files: ReadonlySet<string>;
  /** Since the program was started, or the site's address was entered. */
  seconds(): number;
  /** Of the server and its engines, or of the whole browser. */
  cpuSeconds(): number;
}

const SLOWDOWN = 4;
const RUNNING_MS = 5;
/** A user's browser is already running. */
const BROWSER_START_MS = 2000;
const PATIENCE_MS = 3_600_000;

/** Chromium's own throttle leaves workers alone, so this stops all of its processes for most of the time. */
async function slowDown(group: number, until: AbortSignal): Promise<void> {
  while (!until.aborted) {
    const start = performance.now();
    await sleep(RUNNING_MS);
    const ran = performance.now() - start;
    process.kill(-group, 'SIGSTOP');
    await sleep(ran * (SLOWDOWN - 1));
    process.kill(-group, 'SIGCONT');
  }
}

/** One user's library and browser, which last from visit to visit. */
export class Device {
  readonly checkout: string;
  readonly host: HostName;
  readonly data = newFolder();
  readonly #profile = newFolder();
  readonly #port = freePort();
  readonly #sitesUrl: string | undefined;

  constructor(checkout: string, host: HostName, sitesUrl?: string) {
    this.checkout = checkout;
    this.host = host;
    this.#sitesUrl = sitesUrl;
  }

  async visit<T>(path: string, work: (visit: Visit) => Promise<T>, isTimed = true): Promise<T> {
    const others = childrenOf(process.pid);
    const context = await chromium.launchPersistentContext(this.#profile, chromiumOptions({ isWhole: true }));
    const browser = childrenOf(process.pid).find((pid) => !others.includes(pid));
    if (browser === undefined) throw new Error('The browser is not a child of this process');
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    await sleep(BROWSER_START_MS);
    const ended = new AbortController();
    const slowing = isTimed && this.host === 'slow-site' && slowDown(browser, ended.signal);
    const start = performance.now();
    const {
      address,
      pid = browser,
      close,
      ...routes
    } = await (this.host === 'node' ? this.#server() : this.#site(page));
    try {
      await page.goto(address(path), { waitUntil: 'commit' });
      const seconds = () => (performance.now() - start) / 1000;
      return await work({ ...routes, page, seconds, cpuSeconds: () => treeCpuSeconds(pid) });
    } finally {
      ended.abort();
      await slowing;
      await context.close();
      await close();
    }
  }

  async #server() {
    const args = ['serve', '--port', String(await this.#port), '--no-open', '--data', this.data];
    const env = { NODE_EXTRA_CA_CERTS: undefined, ...(this.#sitesUrl && { PAWNPRINT_LICHESS_URL: this.#sitesUrl }) };
    const server = await reach(startProcess(process.execPath, [mainOf(this.checkout), ...args], { env }));
    const { linkTo, get, post, child } = server;
    return { address: linkTo, get, post, files: new Set<string>(), pid: child.pid, close: () => server.stop('SIGINT') };
  }

  async #site(page: Page) {
    const { url, server, close } = await serveSite(this.#sitesUrl, await this.#port, join(this.checkout, 'site'));
    const files = new Set<string>();
    server.on('request', ({ url = '/' }) => files.add(url === '/' ? '/index.html' : url));
    return { address: (path: string) => `${url}#/${path}`, ...routesIn(page), files, pid: undefined, close };
  }
}

export const mainOf = (checkout: string): string => join(checkout, 'dist/cli/main.js');
