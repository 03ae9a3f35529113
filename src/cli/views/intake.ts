import type { ImportResult } from '../../app/import.ts';
import type { Skipped } from '../../app/intake.ts';
import { count } from '../../wording.ts';
import { warn } from '../terminal.ts';

const MOST_NOTES = 10;

const placeOf = ({ file, line }: Skipped): string => (line > 0 ? `${file}:${line}` : file);

/** Every skipped game is listed; those of one file and one reason share a line. */
export function warnOfSkipped({ skipped, notes }: Pick<ImportResult, 'skipped' | 'notes'>): void {
  for (const note of notes.slice(0, MOST_NOTES)) warn(`Note, ${placeOf(note)}: ${note.reason}`);
  if (notes.length > MOST_NOTES) warn(`And ${count(notes.length - MOST_NOTES, 'more note')}; --json lists them all.`);
  const groups = new Map<string, { first: Skipped; lines: number[] }>();
  for (const item of skipped) {
    const group = groups.get(`${item.file} ${item.reason}`) ?? { first: item, lines: [] };
    group.lines.push(item.line);
    groups.set(`${item.file} ${item.reason}`, group);
  }
  for (const { first, lines } of groups.values()) {
    const place =
      lines.length > 1 ? `${count(lines.length, 'game')} in ${first.file}, lines ${lines.join(', ')}` : placeOf(first);
    warn(`Skipped ${place}: ${first.reason}`);
  }
}

export const importSummary = ({ imported, duplicates, skipped }: ImportResult): string =>
  `Imported ${count(imported, 'game')}; ${count(duplicates, 'duplicate')}, ${skipped.length} skipped.`;
