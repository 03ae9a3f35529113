import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** What takes long to make stays here from run to run. */
export const KEPT = join(tmpdir(), 'pawnprint-bench');

/** A folder, which `fill` is asked for only once. */
export async function kept(name: string, fill: (folder: string) => unknown): Promise<string> {
  const folder = join(KEPT, name);
  if (existsSync(folder)) return folder;
  mkdirSync(KEPT, { recursive: true });
  const unfinished = mkdtempSync(`${folder}-`);
  await fill(unfinished);
  renameSync(unfinished, folder);
  return folder;
}
