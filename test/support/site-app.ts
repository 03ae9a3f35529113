import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newContext, VIEWPORT, watched } from './browser.ts';
import { newFolder } from './program.ts';
import { routesIn, serveSite } from './site-files.ts';

/** Runs in the page, before or after the app. Playwright cannot see these requests, which never reach the network. */
function handRequestsToTest() {
  const wrap = (library) => {
    const { fetch } = library;
    library.fetch = async (path, init) => {
      const { isAborted, json } = await askTest(path);
      if (isAborted) throw new Error('Aborted by the test');
      return json ? Response.json(json) : fetch(path, init);
    };
    return library;
  };
  let library = window.pawnprint && wrap(window.pawnprint);
  Object.defineProperty(window, 'pawnprint', {
    get: () => library,
    set(given) {
      library = wrap(given);
    },
  });
}

const routesOfPages = new WeakMap();

async function route(page, pattern, handle) {
  if (routesOfPages.has(page)) return void routesOfPages.get(page).set(String(pattern), { pattern, handle });
  const routes = new Map([[String(pattern), { pattern, handle }]]);
  routesOfPages.set(page, routes);
  const askTest = (path) =>
    new Promise((resolve) => {
      const match = [...routes.values()].find((each) => each.pattern.test(path));
      if (!match) resolve({});
      else match.handle({ continue: () => resolve({}), abort: () => resolve({ isAborted: true }), fulfill: resolve });
    });
  await page.exposeFunction('askTest', askTest);
  await page.addInitScript(handRequestsToTest);
  await page.evaluate(handRequestsToTest);
}

const unroute = (page, pattern) => routesOfPages.get(page).delete(String(pattern));

/** A first tab holds the library for as long as the app runs, as a server would. The tests' own pages are further tabs. */
export async function startSiteApp(browser, { data, sites }) {
  const files = await serveSite(sites?.url);
  const url = `${files.url}#/`;
  let [context, library, device] = [];

  async function putIn(backup) {
    const restored = await library.restore(backup);
    if (restored.code) throw new Error(restored.cause);
  }

  /** Another device is another browser, which the library reaches as a backup. */
  async function moveTo(options, backup) {
    await context?.close();
    [context, device] = [await newContext(browser, options), JSON.stringify(options)];
    const holder = await context.newPage();
    await holder.goto(`${url}labels`);
    library = routesIn(holder);
    await (backup ? putIn(backup) : library.get('status'));
  }
  await moveTo({}, data && readFileSync(join(data, 'library.sqlite')));

  return {
    url,
    ...Object.fromEntries(['get', 'post', 'text', 'upload'].map((name) => [name, (...args) => library[name](...args)])),
    async withFolder(work) {
      const folder = newFolder();
      const file = join(folder, 'library.sqlite');
      writeFileSync(file, await library.bytes('backup'));
      const result = await work(folder);
      await putIn(readFileSync(file));
      return result;
    },
    async openPage({ viewport = VIEWPORT, ...options } = {}) {
      if (JSON.stringify(options) !== device) await moveTo(options, await library.bytes('backup'));
      const page = await context.newPage();
      await page.setViewportSize(viewport);
      const goto = page.goto.bind(page);
      // As on the server, going to an address loads the page afresh.
      page.goto = async (to) => {
        if (page.url().startsWith(files.url)) await goto('about:blank');
        return goto(to);
      };
      return watched(page);
    },
    route,
    unroute,
    async whileAway(page, work) {
      await route(page, /./, (request) => request.abort());
      await work();
      unroute(page, /./);
    },
    async stop() {
      await context.close();
      files.close();
    },
  };
}
