// The browser tests run twice: against the server, and against the static site. Each host is used through one set of methods.

import { openPage } from './browser.ts';
import { newFolder, serve } from './program.ts';
import { startSiteApp } from './site-app.ts';

export const IS_SITE = process.env.PAWNPRINT_TEST_HOST === 'site';

/** A link's `href` to one of the app's addresses. */
export const hrefOf = (address) => `${IS_SITE ? '#' : ''}${address}`;
/** The other way, from an `href` or from a page's whole address. */
export const addressIn = (href) => new URL(IS_SITE ? href.slice(href.indexOf('#') + 1) : href, 'http://app');

/** What a page says when a request gets no reply. */
export const NO_REPLY = /not answering|was closed just then/;

async function startServerApp(browser, { data = newFolder(), sites, args = [], env }) {
  const start = (more) => serve(data, { args: [...args, ...more], env: { ...sites?.env, ...env } });
  let server = await start([]);
  const { url } = server;
  const ask = (path, init) => server.ask(`api/own/${path}`, init);
  // A browser that has been here before.
  const localStorage = [{ name: 'secrets', value: JSON.stringify([server.token]) }];
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  return {
    url,
    get: (path) => server.get(path),
    post: (path, body) => server.post(path, body),
    text: async (path) => (await ask(path)).text(),
    upload: async (body) => (await ask('import', { method: 'POST', body })).json(),
    withFolder: (work) => work(data),
    openPage: (options) => openPage(browser, { storageState, ...options }),
    route: (page, pattern, handle) => page.route(pattern, handle),
    unroute: (page, pattern) => page.unroute(pattern),
    async whileAway(_page, work) {
      await server.stop();
      await work();
      server = await start(['--port', new URL(url).port]);
    },
    stop: () => server.stop(),
  };
}

/**
 * The app, on the library in `data` or on an empty one, with `sites` for the two sites.
 * - `withFolder` lends its library to the command line.
 * - `route` takes a page's requests whose address matches, as Playwright's does.
 * - `whileAway` runs something while that page's requests get no reply.
 */
export const startApp = (browser, options = {}) => (IS_SITE ? startSiteApp : startServerApp)(browser, options);
