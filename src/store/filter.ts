import { COLORS } from 'chessops/types';
import { type Expression, expressionBuilder, type SqlBool, sql } from 'kysely';
import type { Color } from '../chess/game.ts';
import type { FilterName, FilterValues } from '../choices/filters.ts';
import type { Selection } from '../choices/view.ts';
import { spanOf } from '../day.ts';
import { query } from './library.ts';
import type { Schema } from './schema.ts';
import { contains } from './text-search.ts';

type Condition = Expression<SqlBool>;
type Keys = readonly string[];

const eb = expressionBuilder<Schema, 'games'>();

/** One bound value, however long the list. */
export const listed = <Value>(values: readonly Value[]) =>
  sql<Value>`(SELECT value FROM json_each(${JSON.stringify(values)}))`;

export const playedAs = (color: Color, keys: Keys): Condition => eb(`${color}_who`, 'in', listed(keys));

/** Their own, or those of copies that became part of them. */
export const withIds = (ids: readonly string[]): Condition =>
  sql<SqlBool>`n IN (
    SELECT n FROM games WHERE id IN ${listed(ids)} UNION ALL SELECT game FROM former_ids WHERE id IN ${listed(ids)})`;

/** The names of openings are American, and most have no possessive: "Alekhine's Defence" is "Alekhine Defense". */
function spellingsOf(text: string): string[] {
  const american = text
    .toLowerCase()
    .replaceAll('defenc', 'defens')
    .replaceAll('centre', 'center')
    .replaceAll('gruen', 'grun')
    .replaceAll('petroff', 'petrov')
    .replace(/^spanish(?: game| opening)?$/, 'ruy lopez');
  const possessive = american.replace(/^(\p{L}+) /u, "$1's ");
  return [...new Set([text.toLowerCase(), american, american.replace(/(?<=\p{L})['’]?s /u, ' '), possessive])];
}

/** Each name is tried once, however many games have it. */
const openingNamed = (text: string): Condition => sql<SqlBool>`opening IN (
  WITH names AS MATERIALIZED (SELECT DISTINCT opening AS name FROM games)
  SELECT name FROM names WHERE ${eb.or(spellingsOf(text).map((each) => contains('name', each)))})`;

/** A time is held against a moment of the player's day, and a date against a date. */
const played = (operator: '>=' | '<', moment: number, date: string): Condition => sql<SqlBool>`iif(
  instr(played_at, 'T'), unixepoch(played_at) ${sql.raw(operator)} ${moment / 1000}, played_at ${sql.raw(operator)} ${date})`;

/** The order of play. */
export const OLDEST_FIRST = sql`played_at, place_in_day, n`;
export const LATEST_FIRST = sql`played_at DESC, place_in_day DESC, n DESC`;

/** `last` is not among them, since it takes the newest of what these leave. */
type Narrowing = Exclude<FilterName, 'last'>;

/** Undefined where a filter keeps every game, or needs a player and there is none. */
const CONDITIONS: { [Name in Narrowing]: (value: FilterValues[Name], keys?: Keys) => Condition | undefined } = {
  since: (date) => played('>=', spanOf(date).start, date),
  // "~" sorts after every date that starts with it.
  until: (date) => played('<', spanOf(date).end, `${date}~`),
  speed: (speeds) => eb('speed', 'in', speeds),
  color: (color, keys) => keys && playedAs(color, keys),
  result: (outcome, keys) => {
    const scoreAs = (side: Color) =>
      outcome === 'draw' ? '1/2-1/2' : (outcome === 'win') === (side === 'white') ? '1-0' : '0-1';
    return keys && eb.or(COLORS.map((side) => eb.and([playedAs(side, keys), eb('result', '=', scoreAs(side))])));
  },
  rated: (isRated) => eb('rated', '=', Number(isRated)),
  computers: (choice) => (choice === 'include' ? undefined : eb('has_computer', '=', Number(choice === 'only'))),
  opening: (text) => (/^[A-E]\d{0,2}$/i.test(text.trim()) ? eb('eco', 'like', `${text.trim()}%`) : openingNamed(text)),
  // Only a whole ECO code counts here: "e4" is more likely part of a name.
  search: (text) =>
    eb.or([
      eb('eco', '=', text.trim().toUpperCase()),
      openingNamed(text),
      ...['white_key', 'black_key', 'event'].map((column) => contains(column, text)),
    ]),
};

function conditionFor<Name extends Narrowing>(name: Name, filter: Partial<FilterValues>, keys?: Keys) {
  const value: FilterValues[Name] | undefined = filter[name];
  return value === undefined || value === '' ? undefined : CONDITIONS[name](value, keys);
}

export function matching({ player, filter }: Selection): Condition {
  const conditions = [
    player && eb.or(COLORS.map((side) => playedAs(side, player.keys))),
    filter.ids && withIds(filter.ids),
    ...(Object.keys(CONDITIONS) as Narrowing[]).map((name) => conditionFor(name, filter, player?.keys)),
  ].flatMap((condition) => condition ?? []);
  if (filter.last === undefined) return eb.and(conditions);
  const newest = query.selectFrom('games').select('n').where(eb.and(conditions));
  return eb('n', 'in', newest.orderBy(LATEST_FIRST).limit(filter.last));
}
