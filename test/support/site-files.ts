import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveFiles } from '../../scripts/site/serve.js';
import { newFolder, ROOT, SAFE } from './program.ts';

const COPIED = ['index.html', 'service-worker.js'];

/** The built site from a plain file server, under a path, with a loopback address in the place of the two sites'. */
export async function serveSite(sitesUrl = SAFE.PAWNPRINT_LICHESS_URL, port = 0, built = join(ROOT, 'site')) {
  const folder = newFolder();
  for (const name of readdirSync(built)) {
    const [from, to] = [join(built, name), join(folder, name)];
    if (!COPIED.includes(name)) symlinkSync(from, to);
    else writeFileSync(to, readFileSync(from, 'utf8').replace(/https:\/\/(?:lichess\.org|api\.chess\.com)/g, sitesUrl));
  }
  const { server, url } = await serveFiles(folder, { port, path: '/club/my%20pawnprint/' });
  return { url, folder, server, close: () => server.close().closeAllConnections() };
}

/** Runs in a page. A worker runs no script of a test's, so this puts one before the source of the library's and the jobs'. */
export function beforeWorkers(script: string): void {
  window.Blob = new Proxy(Blob, {
    construct: (Real, [parts, options]) =>
      new Real(options?.type === 'text/javascript' ? [`${script};`, ...parts] : parts, options),
  });
}

/** The routes, asked from inside a page of the site. */
export function routesIn(page) {
  const bytes = async (path, body) => {
    // A page that has just been loaded again may not have run its script yet.
    await page.waitForFunction(() => 'pawnprint' in globalThis);
    const reply = await page.evaluate(
      async ([path, base64]) => {
        const body =
          base64 === null ? undefined : new Blob([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))]);
        const response = await pawnprint.fetch(`/api/own/${path}`, { method: body ? 'POST' : 'GET', body });
        const reader = new FileReader();
        reader.readAsDataURL(await response.blob());
        await new Promise((resolve) => reader.addEventListener('load', resolve));
        return reader.result.replace(/^.*?base64,/, '');
      },
      [path, body === undefined ? null : Buffer.from(body).toString('base64')],
    );
    return Buffer.from(reply, 'base64');
  };
  const json = async (path, body) => JSON.parse(await bytes(path, body));
  return {
    bytes,
    text: async (path) => String(await bytes(path)),
    get: (path) => json(path),
    post: (path, body) => json(path, JSON.stringify(body)),
    upload: (body) => json('import', body),
    restore: (body) => json('restore', body),
  };
}
