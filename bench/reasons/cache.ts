import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Keeps the engine's answers between runs, for work on the detectors. Without a path, for this run only. */
export function cacheIn<Value>(path: string | undefined) {
  const known: Record<string, Value> = path && existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  process.on('exit', () => {
    if (!path) return;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify(known));
  });
  return async (key: string, make: () => Promise<Value>): Promise<Value> => {
    known[key] ??= await make();
    return known[key];
  };
}
