// The libraries that lie beside the user's own. A label says why, and when.

import { Problem } from '../../problem.ts';
import { whileOpen } from '../../store/database.ts';
import { gamesInCopy } from '../../store/transfer.ts';
import type { Host } from '../host.ts';

export interface Copy {
  label: string;
  reason: 'replaced' | 'damaged' | 'upgraded';
  /** When it was set aside, if its label says. */
  at: string | null;
  path: string;
  /** Known of a replaced one. */
  games: number | null;
}

const LABEL = /^(?:(replaced|damaged)-[\dTZ.-]+|format-\d+\.backup)$/;
const STAMP = /(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-([\d.]+Z)$/;

/** Without colons, which Windows refuses in a file's name. */
export const newLabel = (reason: 'replaced' | 'damaged'): string =>
  `${reason}-${new Date().toISOString().replaceAll(':', '-')}`;

function gamesIn({ files }: Host, label: string): ReturnType<typeof gamesInCopy> | null {
  try {
    return whileOpen(files.openCopy(label), gamesInCopy);
  } catch {
    // It is listed all the same, and restoring it will say what is wrong.
    return null;
  }
}

/** Files that the user named are not ours. */
const ourFiles = (host: Host) =>
  host.files.copies().flatMap((file) => {
    const [isOurs, reason = 'upgraded'] = LABEL.exec(file.label) ?? [];
    const at = STAMP.exec(file.label)?.slice(1).join(':') ?? null;
    const games = reason === 'replaced' ? gamesIn(host, file.label) : null;
    return isOurs ? { ...file, reason: reason as Copy['reason'], at, games } : [];
  });

/** Newest first. */
export const copiesOf = (host: Host): Copy[] =>
  ourFiles(host)
    .flatMap(({ games, ...file }) => (games === 'unfinished' ? [] : { ...file, games }))
    .sort((a, b) => (b.at ?? '').localeCompare(a.at ?? ''));

/** What restores that were cut short left behind. Call it only when no other program can be making one, as inside a write. */
export function removeUnfinished(host: Host): void {
  for (const { label, games } of ourFiles(host)) if (games === 'unfinished') host.files.removeCopy(label);
}

export const copyCalled = (host: Host, label: string): Copy | undefined =>
  copiesOf(host).find((copy) => copy.label === label);

/** A damaged library cannot be copied row by row, so its file is moved. No program may have it open. */
export const setAsideAsDamaged = (host: Host): Copy | null =>
  copyCalled(host, host.files.setAside(newLabel('damaged'))) ?? null;

function requireCopy(host: Host, label: string): void {
  if (!copyCalled(host, label)) throw new Problem({ code: 'noSuchCopy' });
}

export function readCopy(host: Host, label: string) {
  requireCopy(host, label);
  return { name: `pawnprint-${label}.sqlite`, bytes: host.files.readCopy(label) };
}

export function removeCopy(host: Host, label: string): void {
  requireCopy(host, label);
  host.files.removeCopy(label);
}
