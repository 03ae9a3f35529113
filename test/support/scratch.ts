import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** One folder for everything that a test run writes, removed at its end. */
export default function makeScratch() {
  const folder = mkdtempSync(join(tmpdir(), 'pawnprint-test-'));
  chmodSync(folder, 0o755);
  process.env.PAWNPRINT_TEST_SCRATCH = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
