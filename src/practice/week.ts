// A week's few things to do, which can be counted and finished. They are derived, and not in the library.

import { isSkill, SKILLS } from '../coaching/profile/skills.ts';
import { familyOf, isTopic } from '../history/causes.ts';
import { keyInId } from '../openings/habits/trace.ts';
import type { Attempt } from './attempt.ts';
import type { ClockDrill } from './clock-drills.ts';
import { endgameStars, unsolved } from './course.ts';
import type { Endgame } from './endgames/course.ts';
import type { Idea } from './fresh/ideas.ts';
import { countedAttempts } from './record.ts';
import { isTheme, type Theme } from './themes.ts';

type Thing =
  | { code: 'positions' | 'games' | 'repertoire' }
  | { code: 'idea'; lesson: Idea }
  | { code: 'endgame'; lesson: Endgame }
  | { code: 'clock'; drill: ClockDrill }
  | { code: 'theme'; theme: Theme };

export type Task = Thing & { done: number; of: number };

export interface WeekInputs {
  /** The days of the week that there were to practise in. A first week has fewer than seven. */
  days: number;
  minutes: number;
  /** The tasks as they were last shown. One that has been begun stays, whatever the aims are by now. */
  shown: readonly Task[];
  /** The ids of the goals, and then of the skills that the profile proposes. */
  aims: readonly string[];
  /** What to offer, as it was when the week began, so that finishing it does not replace it. */
  ideas: readonly Idea[];
  endgames: readonly Endgame[];
  clock: ClockDrill | null;
  hasRepertoire: boolean;
  /** How many positions the games have for each theme. */
  sizes: Partial<Record<Theme, number>>;
  /** Those before the week, and those in it. */
  earlier: readonly Attempt[];
  attempts: readonly Attempt[];
  games: number;
}

/** For each hour of practice in a week. Games come on top of that time. */
const AN_HOUR = { positions: 40, focus: 10, games: 4 };
const TWO_AIMS_FROM_MINUTES = 60;

/** What practises an aim. Whatever has too few positions of its own gets fresh ones. */
function thingFor(aim: string, inputs: WeekInputs, wanted: number): Thing | undefined {
  const [[idea], [endgame]] = [inputs.ideas, inputs.endgames];
  const family = isTopic(aim) ? familyOf(aim) : isSkill(aim) ? SKILLS[aim].family : null;
  const theme = aim === 'opening' || keyInId(aim) !== undefined ? 'openings' : family;
  if (theme === 'clock') return { code: 'clock', drill: inputs.clock ?? 'pace' };
  if (theme === 'endgames' && endgame) return { code: 'endgame', lesson: endgame };
  if (aim === 'opening' && inputs.hasRepertoire) return { code: 'repertoire' };
  const hasEnough = theme && theme !== 'missedChances' && isTheme(theme) && (inputs.sizes[theme] ?? 0) >= 3 * wanted;
  return hasEnough ? { code: 'theme', theme } : idea && { code: 'idea', lesson: idea };
}

function counts(thing: Thing, { kind, theme, idea }: Attempt): boolean {
  switch (thing.code) {
    case 'idea':
      return kind === 'fresh' && idea === thing.lesson;
    case 'clock':
      return kind === (thing.drill === 'pace' ? 'quick' : 'moment');
    case 'repertoire':
      return kind === 'recall';
    case 'theme':
      return theme === thing.theme;
    default:
      return true;
  }
}

/** A position that was tried counts, solved or not, and no day is asked for: a missed one costs nothing. */
export function tasksOf(inputs: WeekInputs): Task[] {
  const { days, minutes, shown, aims, ideas, earlier, attempts, games } = inputs;
  const sized = (anHour: number) => Math.max(1, Math.round((anHour * minutes * days) / (60 * 7)));
  const tried = countedAttempts(attempts);
  const taskFor = (thing: Thing, of: number): Task => {
    if (thing.code !== 'endgame') return { ...thing, of, done: tried.filter((each) => counts(thing, each)).length };
    const left = unsolved(endgameStars(thing.lesson), earlier);
    return { ...thing, of: left.length, done: left.length - unsolved(left, attempts).length };
  };
  const focusOn = (thing: Thing): Task => taskFor(thing, sized(AN_HOUR.focus));
  const offered = [
    ...shown
      .filter(({ code }) => code !== 'positions' && code !== 'games')
      .map(focusOn)
      .filter(({ done }) => done > 0),
    ...aims.flatMap((aim) => thingFor(aim, inputs, sized(AN_HOUR.focus)) ?? []).map(focusOn),
    ...ideas.map((lesson) => focusOn({ code: 'idea', lesson })),
  ];
  const focus = [...new Map(offered.map((task) => [JSON.stringify(task), task])).values()];
  return [
    taskFor({ code: 'positions' }, sized(AN_HOUR.positions)),
    ...focus.slice(0, minutes >= TWO_AIMS_FROM_MINUTES ? 2 : 1),
    { code: 'games', done: games, of: sized(AN_HOUR.games) },
  ];
}
