import { createReadStream, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, join, normalize, sep } from 'node:path';
import { globSync } from 'tinyglobby';
import { codeOf, messageOf, Problem } from '../problem.ts';
import { type Input, isGameFile, isHidden } from '../sources/input.ts';
import type { Bytes } from '../sources/streams.ts';
import { quietly } from './quietly.ts';

const WILDCARD = /[*?[{]/;

function fileProblem(name: string, error: unknown): Problem {
  const code = codeOf(error);
  if (code === 'ENOENT' || code === 'ENOTDIR') {
    return new Problem(/[*?]/.test(name) ? { code: 'noFileMatches', pattern: name } : { code: 'noSuchFile', name });
  }
  if (code === 'EACCES' || code === 'EPERM') return new Problem({ code: 'fileForbidden', name });
  return new Problem({ code: 'fileUnreadable', name, detail: messageOf(error) });
}

export async function* bytesOf(path: string, range?: { start: number; end: number }): Bytes {
  try {
    if (!range || range.start <= range.end) yield* createReadStream(path, range);
  } catch (error) {
    throw fileProblem(path, error);
  }
}

function fileAt(path: string, stats: Stats | undefined): Input {
  const slice = (start: number, end: number) => bytesOf(path, { start, end: end - 1 });
  // A pipe can be read only once.
  return { name: path, bytes: bytesOf(path), seekable: stats?.isFile() ? { size: stats.size, slice } : undefined };
}

function* inputsIn(path: string, isWanted: boolean, seen: Set<string>): Generator<Input> {
  // After a failure, reading the path as a file fails in the same way, and is reported in its turn.
  const stats = quietly(() => statSync(path));
  const names = stats?.isDirectory() ? quietly(() => readdirSync(path).sort()) : undefined;
  if (!names) return yield isWanted ? fileAt(path, stats) : { name: path };
  // Links can lead in a circle.
  if (seen.has(realpathSync(path))) return;
  seen.add(realpathSync(path));
  for (const name of names) if (!isHidden(name)) yield* inputsIn(join(path, name), isGameFile(name), seen);
}

/** PowerShell and cmd leave a pattern for the program to expand. A path that exists is never one. */
function expanded(path: string): string[] {
  if (!WILDCARD.test(path) || quietly(() => statSync(path))) return [path];
  // Round brackets, as in "Downloads (2)", are a pattern in no shell.
  const pattern = path.replaceAll(sep, '/').replace(/[()]/g, '\\$&');
  const matches = globSync(pattern, {
    absolute: isAbsolute(path),
    onlyFiles: path.includes('**'),
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
  });
  return matches.length > 0 ? matches.map(normalize).sort() : [path];
}

/** Files, folders at any depth, patterns, and `-` for standard input. Nothing is opened until it is read. */
export function inputsAt(paths: readonly string[]): Input[] {
  return paths
    .flatMap(expanded)
    .flatMap((path) =>
      path === '-' ? [{ name: 'standard input', bytes: process.stdin }] : [...inputsIn(path, true, new Set())],
    );
}
