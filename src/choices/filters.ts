import { COLORS } from 'chessops/types';
import { OUTCOMES } from '../chess/game.ts';
import { SPEEDS } from '../chess/time/speed.ts';
import { parseTypedDate } from '../day.ts';

/** A way to type a value, on the command line and in an address alike. */
export interface Typed<Value> {
  /** Undefined if the text is no such value. */
  parse(text: string): Value | undefined;
  /** What to say then. */
  expected: string;
}

/** A yes or no has two flags without an operand: its name, and another. */
type Control =
  | { control: 'date' | 'text'; operand: string; help: string }
  | { control: 'number'; operand: string; help: string; least: number }
  | { control: 'one' | 'several'; operand: string; help: string; choices: readonly string[] }
  | { control: 'yesOrNo'; help: string; no: { flag: string; label: string; help: string } };

export type FilterEntry<Value = unknown> = Typed<Value> &
  Control & {
    label: string;
    /** The page draws this one itself, outside the filter panel. */
    standsAlone?: boolean;
    /** It is asked of one player's side, so it means nothing among everybody's games. */
    needsPlayer?: boolean;
    /** What a page calls each choice, where its own name would not be clear. */
    names?: Record<string, string>;
  };

export const DATE = {
  control: 'date',
  parse: parseTypedDate,
  expected: 'Give a date as 2025, 2025-03 or 2025-03-31',
} as const;

const TEXT = { control: 'text', parse: (text: string) => text, expected: 'Give some text' } as const;

export const wholeNumber = (least: number, most = 1_000_000_000) =>
  ({
    control: 'number',
    least,
    parse: (text: string) => (/^\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined),
    expected: `Give a whole number from ${least} to ${most}`,
  }) as const;

const oneOf = <Value extends string>(choices: readonly Value[]) =>
  ({
    control: 'one',
    choices,
    parse: (text: string) => choices.find((choice) => choice === text),
    expected: `Choose from ${choices.join(', ')}`,
  }) as const;

function severalOf<Value extends string>(choices: readonly Value[]) {
  const one = oneOf(choices);
  const parse = (text: string): readonly Value[] | undefined => {
    const named = text.split(',').map((name) => one.parse(name.trim().toLowerCase()));
    return named.every((value) => value !== undefined) ? named : undefined;
  };
  return { ...one, control: 'several', parse } as const;
}

export const YES_OR_NO = {
  control: 'yesOrNo',
  parse: (text: string) => (text === 'true' ? true : text === 'false' ? false : undefined),
  expected: 'Give true or false',
} as const;

/** Each entry gives a flag, a query field and a form field of its name. Its SQL is in `store/filter.ts`. */
export const FILTERS = {
  since: { ...DATE, label: 'From', operand: 'date', help: 'from this year, month or day' },
  until: { ...DATE, label: 'To', operand: 'date', help: 'up to and including this year, month or day' },
  speed: { ...severalOf(SPEEDS), label: 'Time control', operand: 'list', help: `any of ${SPEEDS.join(', ')}` },
  color: { ...oneOf(COLORS), label: 'Colour', operand: 'color', help: "the player's side", needsPlayer: true },
  result: { ...oneOf(OUTCOMES), label: 'Result', operand: 'result', help: "the player's result", needsPlayer: true },
  rated: {
    ...YES_OR_NO,
    label: 'Rated',
    help: 'only games known to be rated',
    no: { flag: 'casual', label: 'Casual', help: 'only games known not to be' },
  },
  computers: {
    ...oneOf(['include', 'exclude', 'only']),
    label: 'Opponents',
    operand: 'choice',
    help: 'games against computers, which are otherwise listed but not counted',
    names: { include: 'Any', exclude: 'People', only: 'Computers' },
  },
  opening: { ...TEXT, label: 'Opening', operand: 'name', help: "part of the opening's name, or an ECO code" },
  search: {
    ...TEXT,
    label: 'Search',
    operand: 'text',
    help: 'part of a name, an opening or an event, or an ECO code',
    standsAlone: true,
  },
  last: { ...wholeNumber(1), label: 'Number of recent games', operand: 'n', help: 'only the newest so many' },
} satisfies Record<string, FilterEntry>;

export type FilterName = keyof typeof FILTERS;
export type FilterValues = { [Name in FilterName]: NonNullable<ReturnType<(typeof FILTERS)[Name]['parse']>> };
export type GameFilter = Partial<FilterValues>;

export const FILTER_ENTRIES = Object.entries(FILTERS) as [FilterName, FilterEntry][];

/** The filters among other values, such as a command's flags or a request's query. */
export const filterIn = (values: GameFilter): GameFilter =>
  Object.fromEntries(FILTER_ENTRIES.map(([name]) => [name, values[name]]));
