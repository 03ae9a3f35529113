// The libraries that lie beside the user's own. A label says why, and when.

import { Problem } from '../problem.ts';
import type { Host } from './host.ts';

export interface Copy {
  label: string;
  reason: 'replaced' | 'damaged' | 'upgraded';
  /** When it was set aside, if its label says. */
  at: string | null;
  path: string;
}

const LABEL = /^(?:(replaced|damaged)-[\dTZ.-]+|format-\d+\.backup)$/;
const STAMP = /(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-([\d.]+Z)$/;

/** Without colons, which Windows refuses in a file's name. */
export const newLabel = (reason: 'replaced' | 'damaged'): string =>
  `${reason}-${new Date().toISOString().replaceAll(':', '-')}`;

/** Newest first. Files that the user named are not ours to list. */
export const copiesOf = ({ files }: Host): Copy[] =>
  files
    .copies()
    .flatMap((file) => {
      const [isOurs, reason = 'upgraded'] = LABEL.exec(file.label) ?? [];
      const at = STAMP.exec(file.label)?.slice(1).join(':') ?? null;
      return isOurs ? { ...file, reason: reason as Copy['reason'], at } : [];
    })
    .sort((a, b) => (b.at ?? '').localeCompare(a.at ?? ''));

export const copyCalled = (host: Host, label: string): Copy | undefined =>
  copiesOf(host).find((copy) => copy.label === label);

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
