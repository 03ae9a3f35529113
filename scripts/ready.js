// Installs and builds whatever is missing or out of date. It uses only Node, since nothing else may be there yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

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

function fingerprint(paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    const full = join(ROOT, path);
    if (statSync(full).isDirectory()) for (const name of readdirSync(full).sort()) add(join(path, name));
    else if (!path.endsWith('.test.ts')) hash.update(path).update(readFileSync(full));
  };
  paths.forEach(add);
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

export function makeReady() {
  if (!isInstalled()) install();
  const stamp = join(ROOT, 'dist/.built');
  const sources = fingerprint(['src', 'web', 'scripts', 'package-lock.json', 'tsconfig.json']);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return;
  console.error('Building…');
  runNode(['scripts/build.js']);
  writeFileSync(stamp, sources);
}
