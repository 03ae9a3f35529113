import { type Expression, expressionBuilder, type SqlBool, sql } from 'kysely';
import { type Color, nameKey, type Outcome } from '../chess/game.ts';
import type { Speed } from '../chess/time-control.ts';
import { query } from './library.ts';
import type { Schema } from './schema.ts';

export interface GameFilter {
  /** `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. Both ends are included. */
  since?: string;
  until?: string;
  speed?: readonly Speed[];
  color?: Color;
  /** Part of an opening's name, or the start of its ECO code. */
  opening?: string;
  rated?: boolean;
  result?: Outcome;
  /** Part of a player's name, the opening or the event. */
  search?: string;
  /** Only the newest so many of the games that the other conditions leave. */
  last?: number;
}

export interface Selection extends GameFilter {
  /** The name keys of the player. Without them: everybody's games, and colour and result do not apply. */
  keys?: readonly string[];
  ids?: readonly string[];
}

type Condition = Expression<SqlBool>;

const eb = expressionBuilder<Schema, 'games'>();

/** One bound value, however long the list. */
export const listed = (values: readonly string[]) =>
  sql<string>`(SELECT value FROM json_each(${JSON.stringify(values)}))`;

export const playedAs = (color: Color, keys: readonly string[]): Condition => eb(`${color}_key`, 'in', listed(keys));

/** Not LIKE, in which `%` and `_` in a name would be wildcards. SQLite lowers only ASCII, hence the second try. */
const contains = (column: 'white_key' | 'black_key' | 'opening' | 'event', text: string): Condition =>
  sql<SqlBool>`(instr(lower(${sql.ref(column)}), ${nameKey(text)}) > 0 OR instr(${sql.ref(column)}, ${text}) > 0)`;

const inOpening = (text: string): Condition =>
  /^[A-E]\d{0,2}$/i.test(text)
    ? eb('eco', 'like', `${text}%`)
    : contains('opening', text.replace(/defence/i, 'defense').replaceAll('’', "'"));

function sideConditions({ keys, color, result }: Selection): Condition[] {
  if (!keys) return [];
  const sides = (color ? [color] : (['white', 'black'] as const)).map((side) => {
    if (!result) return playedAs(side, keys);
    const score = result === 'draw' ? '1/2-1/2' : (result === 'win') === (side === 'white') ? '1-0' : '0-1';
    return eb.and([playedAs(side, keys), eb('result', '=', score)]);
  });
  return [eb.or(sides)];
}

export function matching(selection: Selection): Condition {
  const { since, until, speed, opening, rated, search, last, ids } = selection;
  const conditions = sideConditions(selection);
  if (ids) conditions.push(eb('id', 'in', listed(ids)));
  if (since) conditions.push(eb('played_at', '>=', since));
  // "~" sorts after every date and time that starts with `until`.
  if (until) conditions.push(eb('played_at', '<=', `${until}~`));
  if (speed?.length) conditions.push(eb('speed', 'in', speed));
  if (opening) conditions.push(inOpening(opening));
  if (rated !== undefined) conditions.push(eb('rated', '=', Number(rated)));
  if (search) {
    const columns = ['white_key', 'black_key', 'opening', 'event'] as const;
    conditions.push(eb.or(columns.map((column) => contains(column, search))));
  }
  if (last === undefined) return eb.and(conditions);
  const newest = query.selectFrom('games').select('n').where(eb.and(conditions));
  return eb('n', 'in', newest.orderBy('played_at', 'desc').orderBy('n', 'desc').limit(last));
}
