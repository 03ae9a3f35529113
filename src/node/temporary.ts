import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The exit code after Ctrl-C. */
export const INTERRUPTED = 130;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** What is to be removed, each with what must be closed first. */
const pending = new Map<string, (() => void) | undefined>();
let isWatching = false;

/** It never throws, which would hide how the work itself ended. What it cannot remove is tried again at exit. */
export function discard(path: string): void {
  try {
    pending.get(path)?.();
    rmSync(path, { recursive: true, force: true });
    pending.delete(path);
  } catch {}
}

/** On Ctrl-C too. Windows removes no file that is open, so `close` comes first. */
export function discardAtExit(path: string, close?: () => void): void {
  pending.set(path, close);
  if (isWatching) return;
  isWatching = true;
  process.on('exit', () => [...pending.keys()].forEach(discard));
  // Dying of a signal would skip that. A command that has its own way to stop keeps it.
  for (const signal of SIGNALS)
    process.on(signal, () => process.listenerCount(signal) === 1 && process.exit(INTERRUPTED));
}

/** Only its user can enter it. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'pawnprint-'));
  discardAtExit(folder);
  return folder;
}
