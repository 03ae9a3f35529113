import { sql } from 'kysely';
import type { View } from '../choices/view.ts';
import type { Notice } from '../notices/notice.ts';
import type { ConfirmedError, StoredCard } from '../practice/stored-card.ts';
import { listed } from './filter.ts';
import { type Library, query } from './library.ts';
import type { Schema } from './schema.ts';

type Keys = readonly string[];

/** Each name has its own card for a position, from a game of its own, so that a split can give it back. */
export interface OwnedCard extends StoredCard {
  owner: string;
}

const cardOf = ({ epd, puzzle, schedule }: Schema['cards']): StoredCard => ({
  id: epd,
  error: JSON.parse(puzzle),
  schedule: JSON.parse(schedule ?? 'null'),
});

const LAST_ANSWERED = sql`schedule ->> 'last_review'`;
const cards = query.selectFrom('cards').selectAll().where('puzzle', 'is not', null).orderBy(LAST_ANSWERED);

/** The cards of a game that is still being played wait until it is over. */
const inProgress = query
  .selectFrom('games')
  .select('id')
  .where('failure', '=', JSON.stringify({ code: 'gameInProgress' } satisfies Notice));
const askable = cards.where(sql`puzzle ->> 'gameId'`, 'not in', inProgress);

/** By position. Where several of the names have a card, the one that was answered last counts. */
export const loadCards = (library: Library, keys: Keys): Map<string, StoredCard> =>
  new Map(library.all(askable.where('owner', 'in', keys)).map((row) => [row.epd, cardOf(row)]));

/** Without ids, every card. */
export const cardsOfGames = (library: Library, ids?: readonly string[]): OwnedCard[] =>
  library
    .all(ids ? cards.where(sql`puzzle ->> 'gameId'`, 'in', listed(ids)) : cards)
    .map((row) => ({ ...cardOf(row), owner: row.owner }));

const newCard = (owner: string, epd: string, error: ConfirmedError) =>
  query.insertInto('cards').values({ owner, epd, puzzle: JSON.stringify(error) });

/** A card that is there stays as it is. */
export function saveCard(library: Library, owner: string, epd: string, error: ConfirmedError): void {
  library.run(newCard(owner, epd, error).orIgnore());
}

/** A card that is there keeps only its schedule. */
export function replaceError(library: Library, owner: string, epd: string, error: ConfirmedError): void {
  const change = { puzzle: JSON.stringify(error) };
  library.run(newCard(owner, epd, error).onConflict((row) => row.columns(['owner', 'epd']).doUpdateSet(change)));
}

/** Those that ask about this move. */
export function deleteCard(library: Library, keys: Keys, epd: string, uci: string): void {
  const ofPosition = query.deleteFrom('cards').where('owner', 'in', keys).where('epd', '=', epd);
  library.run(ofPosition.where(sql`puzzle ->> 'uci'`, '=', uci));
}

/** On the card of `owner`, or where that name has none, on the one that counts. */
export function saveSchedule(
  library: Library,
  keys: Keys,
  owner: string,
  epd: string,
  schedule: StoredCard['schedule'],
): void {
  const owners = library.all(cards.where('owner', 'in', keys).where('epd', '=', epd)).map((row) => row.owner);
  const update = query.updateTable('cards').set({ schedule: JSON.stringify(schedule) });
  library.run(
    update.where('owner', '=', owners.includes(owner) ? owner : (owners.at(-1) ?? owner)).where('epd', '=', epd),
  );
}

/** With its answers. Where the new owner has the card too, the one that was answered last stays. */
export function giveCard(library: Library, { owner: old, id: epd }: OwnedCard, owner: string): void {
  const both = library.all(cards.where('owner', 'in', [old, owner]).where('epd', '=', epd));
  for (const stale of both.slice(0, -1))
    library.run(query.deleteFrom('cards').where('owner', '=', stale.owner).where('epd', '=', epd));
  library.run(query.updateTable('cards').set({ owner }).where('owner', '=', old).where('epd', '=', epd));
  const answers = query.updateTable('attempts').set({ owner }).where('owner', '=', old);
  library.run(answers.where(sql`json ->> 'card'`, '=', epd));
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
