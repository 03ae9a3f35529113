// The site hands programs to everyone who opens it, so their licences and our source go with it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { html } from 'hono/html';
import { filesIn, ROOT, SITE, SITE_SOURCES } from '../ready.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
/** Fixed, so that the same source gives the same file. */
const ZIPPED_ON = '2025-01-01';

function sourceZip() {
  const paths = filesIn([
    ...SITE_SOURCES,
    'README.md',
    'LICENSE',
    'trainer',
    'bench/kept.ts',
    'bench/random.ts',
    'bench/quick-analyses.ts',
  ]);
  const entries = paths.map((path) => [`pawnprint/${path.replaceAll(sep, '/')}`, readFileSync(join(ROOT, path))]);
  return zipSync(Object.fromEntries(entries), { mtime: ZIPPED_ON });
}

/** `bundled` are the bundler's lists, each with a section for every package. */
export function writeLicences(version, bundled) {
  const packages = [
    ...new Set(
      bundled.flatMap((list) =>
        list
          .split(/^## (?=\S+ - \d)/m)
          .slice(1)
          .map((text) => text.trim()),
      ),
    ),
  ];
  const part = (title, text) => html`<details><summary>${title}</summary><pre>${text}</pre></details>`;
  const repository = process.env.PAWNPRINT_SOURCE_URL;
  const page = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src 'self'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="icon-192.png">
<title>Licences · Pawnprint</title>
<style>
body { font: 15px/1.6 system-ui, sans-serif; max-width: 46rem; margin: auto; padding: 1rem; overflow-wrap: anywhere }
pre { white-space: pre-wrap } summary { padding: 0.3rem 0 }
</style>
<h1>Licences and source</h1>
<p><a href="./">Pawnprint</a> ${version} is free software under the GNU General Public License, version 3 or later, and
comes with no warranty. <a href="source.zip">Download the source</a> that this site was built from${
    repository ? html`, or see <a href="${repository}">its repository</a>` : ''
  }.</p>
${part('The GNU General Public License', read('LICENSE'))}
<h2>What it includes</h2>
<p>The engine is Stockfish.js, under the same licence. Its source is at
<a href="https://github.com/nmrugg/stockfish.js">nmrugg/stockfish.js</a> and
<a href="https://github.com/official-stockfish/Stockfish">official-stockfish/Stockfish</a>. The pieces are by Colin M. L.
Burnett (GPL), the names of openings are Lichess's (CC0), the model of how people play and the counts of their
openings come from games by Lichess's players (CC0), and SQLite is in the public domain.</p>
${part('Stockfish.js', `${read('dist/stockfish/SOURCE.txt')}\n${read('dist/stockfish/LICENSE.txt')}`)}
${packages.sort().map((text) => part(text.split('\n', 1)[0], text))}
</html>
`;
  writeFileSync(join(SITE, 'licences.html'), String(page));
  writeFileSync(join(SITE, 'source.zip'), sourceZip());
}
