import { createReadStream, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, messageOf, Problem } from '../problem.ts';
import { isGameFile, isHidden } from './file-names.ts';
import type { Bytes } from './unpack.ts';

/** A file to read. Without `bytes`, one in a folder that is passed over for its name. */
export interface Input {
  name: string;
  bytes?: Bytes;
}

function fileProblem(path: string, error: unknown): Problem {
  const code = codeOf(error);
  if (code === 'ENOENT' || code === 'ENOTDIR')
    return new Problem('notFound', `There is no file or folder ${path}.`, 'Check the path and its spelling.');
  if (code === 'EACCES' || code === 'EPERM')
    return new Problem('input', `You may not read ${path}.`, 'Change its permissions, or use a copy.');
  return new Problem('input', `${path} cannot be read: ${messageOf(error)}.`, 'Check the file and try again.');
}

async function* bytesOf(path: string): Bytes {
  try {
    yield* createReadStream(path);
  } catch (error) {
    throw fileProblem(path, error);
  }
}

function namesIn(path: string): string[] | undefined {
  try {
    return statSync(path).isDirectory() ? readdirSync(path).sort() : undefined;
  } catch {
    // Reading it as a file fails in the same way, and is reported in its turn.
    return undefined;
  }
}

function* inFolder(folder: string, names: readonly string[], seen: Set<string>): Generator<Input> {
  // Links can lead in a circle.
  if (seen.has(realpathSync(folder))) return;
  seen.add(realpathSync(folder));
  for (const name of names.filter((entry) => !isHidden(entry))) {
    const path = join(folder, name);
    const inner = namesIn(path);
    if (inner) yield* inFolder(path, inner, seen);
    else yield { name: path, bytes: isGameFile(name) ? bytesOf(path) : undefined };
  }
}

/** Files, folders at any depth, and `-` for standard input. Nothing is opened until it is read. */
export function inputsAt(paths: readonly string[]): Input[] {
  return paths.flatMap((path) => {
    if (path === '-') return [{ name: 'standard input', bytes: process.stdin }];
    const names = namesIn(path);
    return names ? [...inFolder(path, names, new Set())] : [{ name: path, bytes: bytesOf(path) }];
  });
}
