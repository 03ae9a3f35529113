import type { View } from '../choices/view.ts';
import type { Card } from '../training/card.ts';
import { type Library, query } from './library.ts';

type Keys = readonly string[];

/** By position. */
export function loadCards(library: Library, keys: Keys): Map<string, Card> {
  const cards = query.selectFrom('cards').selectAll().where('puzzle', 'is not', null);
  const rows = library.all(cards.where('owner', 'in', keys).orderBy('schedule'));
  return new Map(
    rows.map(({ epd, puzzle, schedule }) => [
      epd,
      { id: epd, puzzle: JSON.parse(puzzle), schedule: JSON.parse(schedule ?? 'null') },
    ]),
  );
}

export function saveCard(library: Library, owner: string, epd: string, puzzle: Card['puzzle']): void {
  const card = { owner, epd, puzzle: JSON.stringify(puzzle) };
  library.run(query.insertInto('cards').orIgnore().values(card));
}

/** The schedule stays. */
export function replacePuzzle(library: Library, keys: Keys, epd: string, puzzle: Card['puzzle']): void {
  const update = query.updateTable('cards').set({ puzzle: JSON.stringify(puzzle) });
  library.run(update.where('owner', 'in', keys).where('epd', '=', epd));
}

export function deleteCard(library: Library, keys: Keys, epd: string): void {
  library.run(query.deleteFrom('cards').where('owner', 'in', keys).where('epd', '=', epd));
}

export function saveSchedule(library: Library, keys: Keys, epd: string, schedule: Card['schedule']): void {
  const update = query.updateTable('cards').set({ schedule: JSON.stringify(schedule) });
  library.run(update.where('owner', 'in', keys).where('epd', '=', epd));
}

/** A move that a deeper search found to be no error on a scale. */
export interface ClearedMove {
  epd: string;
  uci: string;
  scale: View['scale'];
}

export const isCleared = (library: Library, keys: Keys, move: ClearedMove): boolean =>
  library.first(
    query
      .selectFrom('cleared_moves')
      .select('owner')
      .where('owner', 'in', keys)
      .where((eb) => eb.and(move)),
  ) !== undefined;

export function saveCleared(library: Library, owner: string, move: ClearedMove): void {
  const row = { owner, ...move };
  library.run(query.insertInto('cleared_moves').orIgnore().values(row));
}
