import type { Puzzle } from '../training/puzzle.ts';
import type { Schedule } from '../training/schedule.ts';
import { type Library, query } from './library.ts';

export interface Card {
  /** The position, as EPD. */
  id: string;
  puzzle: Puzzle;
  /** Null until it has been asked. */
  schedule: Schedule | null;
}

export function loadCards(
  library: Library,
  keys: readonly string[],
): { cards: Map<string, Card>; rejected: Set<string> } {
  const found = { cards: new Map<string, Card>(), rejected: new Set<string>() };
  const rows = library.all(query.selectFrom('cards').selectAll().where('owner', 'in', keys).orderBy('schedule'));
  for (const { epd, puzzle, schedule } of rows) {
    if (puzzle === null) found.rejected.add(epd);
    else found.cards.set(epd, { id: epd, puzzle: JSON.parse(puzzle), schedule: JSON.parse(schedule ?? 'null') });
  }
  return found;
}

/** Without a puzzle, `id` is a position and a move that a deeper search cleared. */
export function saveCard(library: Library, owner: string, id: string, puzzle: Puzzle | undefined): void {
  library.run(
    query
      .insertInto('cards')
      .orIgnore()
      .values({ owner, epd: id, puzzle: puzzle ? JSON.stringify(puzzle) : null }),
  );
}

export function saveSchedule(library: Library, keys: readonly string[], id: string, schedule: Schedule): void {
  const update = query.updateTable('cards').set({ schedule: JSON.stringify(schedule) });
  library.run(update.where('owner', 'in', keys).where('epd', '=', id));
}
