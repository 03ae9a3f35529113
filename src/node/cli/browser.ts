import { mkdtempSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { discard, discardAtExit } from '../temporary.ts';
import { warn } from './terminal.ts';

const KEEP_PAGE_MS = 60_000;

/** A private page that leads to the address. It is in the home folder, since a snap can read no hidden or temporary one. */
function pageLeadingTo(url: string): string {
  const folder = mkdtempSync(join(homedir(), 'pawnprint-opening-'));
  discardAtExit(folder);
  setTimeout(() => discard(folder), KEEP_PAGE_MS).unref();
  const path = join(folder, 'pawnprint.html');
  const page = `<!doctype html><meta http-equiv="refresh" content="0;url=${url}"><a href="${url}">Open Pawnprint</a>`;
  writeFileSync(path, page, { mode: 0o600 });
  return pathToFileURL(path).href;
}

/** The address holds the secret, and only Windows hides a browser's command line from other users. */
export async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  const apologise = () => warn('No browser could be opened. Go to the address above yourself.');
  const isOnWindows = process.platform === 'win32' || process.env.WSL_DISTRO_NAME;
  try {
    (await open(isOnWindows ? url : pageLeadingTo(url))).on('error', apologise);
  } catch {
    apologise();
  }
}
