import type { ImportResult } from '../../app/import.ts';
import type { Skipped } from '../../app/intake.ts';
import { count } from '../../wording.ts';
import { warn } from '../terminal.ts';

const MOST_NOTES = 10;
/** Games from a site are known by their id or address. */
const NAMED_GAME = /^(?:Game )?(\S+): (.+)/;

const placeOf = ({ file, line }: Skipped): string => (line > 0 ? `${file}:${line}` : file);

/** Every skipped game is listed; those of one file and one reason share a line. */
export function warnOfSkipped({ skipped, notes }: Pick<ImportResult, 'skipped' | 'notes'>): void {
  for (const note of notes.slice(0, MOST_NOTES)) warn(`Note, ${placeOf(note)}: ${note.reason}`);
  if (notes.length > MOST_NOTES) warn(`And ${count(notes.length - MOST_NOTES, 'more note')}; --json lists them all.`);
  const groups = new Map<string, { file: string; reason: string; first: Skipped; places: string[] }>();
  for (const item of skipped) {
    const [, name, reason = item.reason] = NAMED_GAME.exec(item.reason) ?? [];
    const group = groups.get(`${item.file} ${reason}`) ?? { file: item.file, reason, first: item, places: [] };
    group.places.push(name ?? `line ${item.line}`);
    groups.set(`${item.file} ${reason}`, group);
  }
  for (const { file, reason, first, places } of groups.values()) {
    if (places.length === 1) warn(`Skipped ${placeOf(first)}: ${first.reason}`);
    else warn(`Skipped ${count(places.length, 'game')} in ${file}: ${reason} (${places.join(', ')})`);
  }
}

export const importSummary = ({ imported, duplicates, skipped }: ImportResult): string =>
  `Imported ${count(imported, 'game')}; ${count(duplicates, 'duplicate')}, ${skipped.length} skipped.`;
