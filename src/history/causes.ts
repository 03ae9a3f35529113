import type { GameEnding } from '../chess/ending.ts';
import type { CauseEntry } from '../explain/causes.ts';
import { CAUSE_ENTRIES, type Cause } from '../explain/causes.ts';
import { FAMILIES, type Family } from '../explain/families.ts';
import { ENDING_ADVICE } from '../explain/words/ending.ts';

type Entry = Pick<CauseEntry, 'title' | 'family' | 'habit' | 'advice'>;

const ENDINGS = {
  time: {
    title: 'Ran out of time',
    family: 'clock',
    habit: 'Running out of time in a position that was not lost',
    advice: ENDING_ADVICE.time,
  },
  resigned: {
    title: 'Resigned too soon',
    family: 'givingUp',
    habit: 'Resigning a position that was not lost',
    advice: ENDING_ADVICE.resignation,
  },
  abandoned: {
    title: 'Left the game',
    family: 'givingUp',
    habit: 'Leaving, or losing the connection, in a position that was not lost',
    advice: 'Start a game only when you have the time, and the connection, to finish it.',
  },
  agreedDraw: {
    title: 'Agreed a draw when winning',
    family: 'givingUp',
    habit: 'Agreeing a draw when winning',
    advice: ENDING_ADVICE.agreement,
  },
  cutShort: {
    title: 'Ended early',
    family: 'givingUp',
    habit: 'An early end with a better result still on the board',
    advice: ENDING_ADVICE.resignation,
  },
} satisfies Record<string, Entry>;

/** For an error whose lines show no cause, what the game itself shows. */
const CIRCUMSTANCES = {
  timeTrouble: {
    title: 'Went wrong in time trouble',
    family: 'clock',
    habit: 'An error with the clock nearly gone',
    advice: 'The error comes late, but the time was spent early. Keep a fifth of your clock for the finish.',
  },
} satisfies Record<string, Entry>;

export type CostCause = Cause | keyof typeof ENDINGS | keyof typeof CIRCUMSTANCES | 'unexplained';
export type NamedCause = Exclude<CostCause, 'unexplained'>;

export const NAMED_CAUSES = {
  ...Object.fromEntries(CAUSE_ENTRIES.map((entry) => [entry.name, entry])),
  ...ENDINGS,
  ...CIRCUMSTANCES,
} as Record<NamedCause, Entry>;

/** A cause, or a whole family of them. The two share one set of names. */
export type Topic = NamedCause | Family;

export const isFamily = (name: string): name is Family => Object.hasOwn(FAMILIES, name);
export const isTopic = (name: string): name is Topic => isFamily(name) || Object.hasOwn(NAMED_CAUSES, name);
export const isEnding = (cause: CostCause): boolean => Object.hasOwn(ENDINGS, cause);

export const familyOf = (topic: Topic): Family => (isFamily(topic) ? topic : NAMED_CAUSES[topic].family);

export const isAboutClock = (name: string): boolean => isTopic(name) && familyOf(name) === 'clock';

export const wordsOf = (topic: Topic): Omit<Entry, 'family'> =>
  isFamily(topic) ? FAMILIES[topic] : NAMED_CAUSES[topic];

export const isAbout = (topic: Topic | 'unexplained', cause: CostCause | undefined): boolean =>
  cause === topic || (cause !== undefined && cause !== 'unexplained' && NAMED_CAUSES[cause].family === topic);

const causesByTopic = new Map<Topic | 'unexplained', ReadonlySet<CostCause>>();

/** Those that it `isAbout`, for loops over many games. */
export function causesIn(topic: Topic | 'unexplained'): ReadonlySet<CostCause> {
  const known = causesByTopic.get(topic);
  if (known) return known;
  const every = [...(Object.keys(NAMED_CAUSES) as NamedCause[]), 'unexplained' as const];
  const causes = new Set(every.filter((cause) => isAbout(topic, cause)));
  causesByTopic.set(topic, causes);
  return causes;
}

const CAUSES_OF_ENDINGS: Partial<Record<GameEnding, CostCause>> = {
  time: 'time',
  resignation: 'resigned',
  abandoned: 'abandoned',
  agreement: 'agreedDraw',
  // No chess advice fits a site's or an arbiter's ruling.
  'rules infraction': 'unexplained',
};

export const causeOfEnding = (ending: GameEnding | null): CostCause =>
  (ending && CAUSES_OF_ENDINGS[ending]) ?? 'cutShort';
