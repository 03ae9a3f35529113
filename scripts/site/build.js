import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { build } from 'vite';
import { bookAsJson } from '../book-as-json.js';
import { embedDetector } from '../embed-detector.js';
import { BROWSERS, buildPages, LICENCES } from '../pages.js';
import { fingerprint, ROOT, SITE, SITE_SOURCES } from '../ready.js';
import { writeLicences } from './licences.js';

const SHIPPED = {
  sqlite: 'node_modules/@sqlite.org/sqlite-wasm/dist/sqlite3.wasm',
  engineScript: 'dist/stockfish/stockfish-19-lite-single.js',
  engineWasm: 'dist/stockfish/stockfish-19-lite-single.wasm',
  pieces: 'dist/pieces.json',
  model: 'model/human.bin',
  openingCounts: 'model/openings.json',
  exercises: 'model/exercises.json',
  sample: 'sample/games.pgn',
  sampleAnalyses: 'sample/analyses.json',
};

const hashOf = (content) => createHash('sha256').update(content).digest('hex').slice(0, 12);

/** Named by its content, so that no cache can mix two versions. Returns its address. */
function ship(file, content) {
  const { name, ext } = parse(file);
  const address = `assets/${name}-${hashOf(content)}${ext}`;
  writeFileSync(join(SITE, address), content);
  return address;
}

/** SQLite's module names files that are never asked for here, and each would be bundled. */
const withoutUnusedFiles = {
  name: 'without-unused-files',
  enforce: 'pre',
  transform: (code, path) =>
    path.includes('sqlite-wasm') ? code.replaceAll('import.meta.url', 'self.location.href') : null,
};

/** One file, with the licences of what went into it. */
async function bundle(entry, define) {
  process.env.NODE_ENV = 'production';
  const { output } = await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [bookAsJson, embedDetector, withoutUnusedFiles],
    // A classic script has no `import.meta`.
    define: { 'import.meta.url': 'self.location.href', 'import.meta.resolve': 'undefined', ...define },
    build: {
      target: BROWSERS,
      write: false,
      modulePreload: false,
      chunkSizeWarningLimit: 3000,
      license: { fileName: LICENCES },
      rolldownOptions: {
        input: join(ROOT, entry),
        output: { format: 'iife', codeSplitting: false },
      },
    },
  });
  return { code: output[0].code, licences: output.find(({ fileName }) => fileName === LICENCES).source };
}

rmSync(SITE, { recursive: true, force: true });
mkdirSync(join(SITE, 'assets'), { recursive: true });
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const worker = await bundle('src/browser/worker.ts');
const files = {
  worker: ship('worker.js', worker.code),
  ...Object.fromEntries(
    Object.entries(SHIPPED).map(([name, file]) => [name, ship(file, readFileSync(join(ROOT, file)))]),
  ),
};
await buildPages({
  folder: 'web/site',
  host: 'site',
  base: './',
  define: { SITE: JSON.stringify({ build: fingerprint(SITE_SOURCES), version, files }) },
  build: { outDir: SITE, emptyOutDir: false },
});
const pageLicences = readFileSync(join(SITE, LICENCES), 'utf8');
rmSync(join(SITE, LICENCES));

const SERVICE_WORKER = 'src/browser/service-worker.ts';
// The licences are among the files that it keeps, so its own are needed before it can be made.
const { licences: ownLicences } = await bundle(SERVICE_WORKER);
writeLicences(version, [pageLicences, worker.licences, ownLicences]);
const offline = [
  ...readdirSync(join(SITE, 'assets')).map((name) => ({ url: `assets/${name}`, revision: null })),
  ...['index.html', 'check.js', 'licences.html', 'manifest.json', 'icon-192.png', 'icon-512.png'].map((url) => ({
    url,
    revision: hashOf(readFileSync(join(SITE, url))),
  })),
];
const serviceWorker = await bundle(SERVICE_WORKER, { SITE_FILES: JSON.stringify(offline) });
writeFileSync(join(SITE, 'service-worker.js'), serviceWorker.code);
