import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { Problem } from '../../problem.ts';

const BUILT = fileURLToPath(new URL('../../../dist/web', import.meta.url));

/** The built web app, from memory. No request ever becomes a path on disk. */
export function pages(): Hono {
  if (!existsSync(join(BUILT, 'index.html'))) throw new Problem({ code: 'webAppMissing' });
  const index = readFileSync(join(BUILT, 'index.html'), 'utf8');
  const names = readdirSync(join(BUILT, 'assets'));
  const assets = new Map(names.map((name) => [name, new Uint8Array(readFileSync(join(BUILT, 'assets', name)))]));
  return new Hono()
    .get('/assets/*', (context) => {
      const name = context.req.path.slice('/assets/'.length);
      const bytes = assets.get(name);
      const headers = {
        'Content-Type': getMimeType(name) ?? 'text/plain',
        'Cache-Control': 'max-age=31536000, immutable',
      };
      return bytes ? context.body(bytes, 200, headers) : context.notFound();
    })
    .get('*', (context) =>
      context.req.path.startsWith('/api/')
        ? context.notFound()
        : context.html(index, 200, { 'Cache-Control': 'no-cache' }),
    );
}
