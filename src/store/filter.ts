import { COLORS } from 'chessops/types';
import { type Expression, expressionBuilder, type SqlBool, sql } from 'kysely';
import { type Color, nameKey } from '../chess/game.ts';
import type { FilterName, FilterValues } from '../choices/filters.ts';
import type { Selection } from '../choices/view.ts';
import { query } from './library.ts';
import type { Schema } from './schema.ts';

type Condition = Expression<SqlBool>;
type Keys = readonly string[];

const eb = expressionBuilder<Schema, 'games'>();

/** One bound value, however long the list. */
export const listed = <Value>(values: readonly Value[]) =>
  sql<Value>`(SELECT value FROM json_each(${JSON.stringify(values)}))`;

export const playedAs = (color: Color, keys: Keys): Condition => eb(`${color}_key`, 'in', listed(keys));

/** Not LIKE, in which `%` and `_` in a name would be wildcards. SQLite lowers only ASCII, hence the second try. */
const contains = (column: 'white_key' | 'black_key' | 'opening' | 'event', text: string): Condition =>
  sql<SqlBool>`(instr(lower(${sql.ref(column)}), ${nameKey(text)}) > 0 OR instr(${sql.ref(column)}, ${text}) > 0)`;

/** `last` is not among them, since it takes the newest of what these leave. */
type Narrowing = Exclude<FilterName, 'last'>;

/** Undefined where a filter needs a player and there is none. */
const CONDITIONS: { [Name in Narrowing]: (value: FilterValues[Name], keys?: Keys) => Condition | undefined } = {
  since: (date) => eb('played_at', '>=', date),
  // "~" sorts after every date and time that starts with it.
  until: (date) => eb('played_at', '<=', `${date}~`),
  speed: (speeds) => eb('speed', 'in', speeds),
  color: (color, keys) => keys && playedAs(color, keys),
  result: (outcome, keys) => {
    const scoreAs = (side: Color) =>
      outcome === 'draw' ? '1/2-1/2' : (outcome === 'win') === (side === 'white') ? '1-0' : '0-1';
    return keys && eb.or(COLORS.map((side) => eb.and([playedAs(side, keys), eb('result', '=', scoreAs(side))])));
  },
  rated: (isRated) => eb('rated', '=', Number(isRated)),
  opening: (text) =>
    /^[A-E]\d{0,2}$/i.test(text)
      ? eb('eco', 'like', `${text}%`)
      : contains('opening', text.replace(/defence/i, 'defense').replaceAll('’', "'")),
  search: (text) =>
    eb.or((['white_key', 'black_key', 'opening', 'event'] as const).map((column) => contains(column, text))),
};

function conditionFor<Name extends Narrowing>(name: Name, filter: Partial<FilterValues>, keys?: Keys) {
  const value: FilterValues[Name] | undefined = filter[name];
  return value === undefined || value === '' ? undefined : CONDITIONS[name](value, keys);
}

export function matching({ player, filter }: Selection): Condition {
  const conditions = [
    player && eb.or(COLORS.map((side) => playedAs(side, player.keys))),
    filter.ids && eb('id', 'in', listed(filter.ids)),
    ...(Object.keys(CONDITIONS) as Narrowing[]).map((name) => conditionFor(name, filter, player?.keys)),
  ].flatMap((condition) => condition ?? []);
  if (filter.last === undefined) return eb.and(conditions);
  const newest = query.selectFrom('games').select('n').where(eb.and(conditions));
  return eb('n', 'in', newest.orderBy('played_at', 'desc').orderBy('n', 'desc').limit(filter.last));
}
