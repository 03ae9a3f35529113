// Installs and builds whatever is missing or out of date. It uses only Node, since nothing else may be there yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const SITE = join(ROOT, 'site');

const SOURCES = [
  'src',
  'web',
  'model',
  'scripts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.types.json',
];
export const SITE_SOURCES = [...SOURCES, 'sample/games.pgn', 'sample/analyses.json'];

/** npm puts its packages' commands first, and one of them would shadow the user's own `stockfish`. */
export function useOwnPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  process.env.PATH = folders.filter((folder) => folder !== join(ROOT, 'node_modules', '.bin')).join(delimiter);
}

/** Output goes to standard error, which leaves standard output to the program that runs next. */
export function runNode(args) {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** Without tests and hidden files. No build reads them, and the site publishes its source. */
export const filesIn = (paths) =>
  paths.flatMap((path) => {
    if (!statSync(join(ROOT, path)).isDirectory()) return path.endsWith('.test.ts') ? [] : path;
    const names = readdirSync(join(ROOT, path)).filter((name) => !name.startsWith('.'));
    return filesIn(names.sort().map((name) => join(path, name)));
  });

export function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const path of filesIn(paths)) hash.update(path).update(readFileSync(join(ROOT, path)));
  return hash.digest('hex');
}

function isInstalled() {
  const read = (path) =>
    existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), 'utf8')) : undefined;
  return Object.entries(read('package-lock.json').packages).every(
    ([path, { version, optional, devOptional }]) =>
      !path || optional || devOptional || read(`${path}/package.json`)?.version === version,
  );
}

function install() {
  console.error('Installing dependencies…');
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  const npm = process.env.npm_execpath;
  if (npm) runNode([npm, ...args]);
  else if (spawnSync(`npm ${args.join(' ')}`, { cwd: ROOT, stdio: ['ignore', 2, 2], shell: true }).status !== 0)
    process.exit(1);
}

function buildIfChanged(script, stamp, sources) {
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return;
  console.error('Building…');
  runNode([script]);
  writeFileSync(stamp, sources);
}

export function makeReady() {
  if (!isInstalled()) install();
  buildIfChanged('scripts/build.js', join(ROOT, 'dist/.built'), fingerprint(SOURCES));
}

export function makeSiteReady() {
  makeReady();
  const sources = `${fingerprint(SITE_SOURCES)} ${process.env.PAWNPRINT_SOURCE_URL ?? ''}`;
  buildIfChanged('scripts/site/build.js', join(SITE, '.built'), sources);
}
