import type { ImportResult } from '../../../app/intake/import.ts';
import { firstOfEachKind, type Remark, type Remarks } from '../../../app/intake/intake.ts';
import { count } from '../../../wording.ts';
import { warn } from '../terminal.ts';

const SHOWN_OF_A_KIND = 5;

function warnOf(remarks: readonly Remark[], opening: string, noun: string): void {
  const shown = firstOfEachKind(remarks, SHOWN_OF_A_KIND);
  for (const { file, line, reason } of shown) warn(`${opening} ${line > 0 ? `${file}:${line}` : file}: ${reason}`);
  const rest = remarks.length - shown.length;
  if (rest > 0) warn(`And ${count(rest, noun)} of the same kinds; --json lists them all.`);
}

export function warnOfRemarks({ skipped, notes }: Remarks): void {
  warnOf(notes, 'Note,', 'more note');
  warnOf(skipped, 'Skipped', 'more skip');
}

export const importSummary = ({ imported, duplicates, skipped }: ImportResult): string =>
  `Imported ${count(imported, 'game')}; ${count(duplicates, 'duplicate')}, ${skipped.length.toLocaleString('en')} skipped.`;
