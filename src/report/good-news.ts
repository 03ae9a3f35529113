// The first page's praise. Each sentence is a count, or has passed a test against luck.

import { beatenLately, goingWell } from '../patterns/focus.ts';
import type { Habit } from '../patterns/habits/shown.ts';
import type { Person } from '../patterns/person.ts';
import type { Goal } from '../patterns/progress/goals.ts';
import type { Shift } from '../patterns/progress/progress.ts';
import { count, figure, times, uncapitalise } from '../wording.ts';
import type { Sources } from './priorities.ts';

/** Fewer could be one lucky game. */
const LEAST_CASES = 3;

function strength({ report, person }: Sources): string | undefined {
  const found = report.strengths.find(({ recent, absence }) => recent !== 'faded' && !absence);
  return (
    found &&
    `${person.You} ${person.have} fewer ${uncapitalise(found.title)} than would be expected: ${figure(found.count)} in ${count(found.moves, 'move')}.`
  );
}

function blundersPunished({ outlook, person }: Sources): string | undefined {
  const own = outlook.surroundings.find(({ id }) => id === 'blundersPunished')?.own;
  if (!own || own.count.count < LEAST_CASES || 2 * own.count.count < own.of.count) return undefined;
  return `${person.You} made the other side pay for ${figure(own.count.count)} of their ${count(own.of.count, 'blunder')}.`;
}

function wins({ outlook: { costs }, person }: Sources): string | undefined {
  const won = costs.results.win.count;
  return won > 0 ? `${person.You} won ${figure(won)} of ${count(costs.games, 'game')}.` : undefined;
}

/** The home page's if it has one. Wins are no news among games that were chosen by their result. */
export const oneThingGoingWell = (sources: Sources, isChosenByResult: boolean): string =>
  goingWell(sources.outlook, sources.person)?.text ??
  strength(sources) ??
  blundersPunished(sources) ??
  (isChosenByResult ? undefined : wins(sources)) ??
  'Nothing stands out in these games yet. Going over them, as this report does, is the way to change that.';

const goalMet = ({ title, before, since }: Goal): string =>
  `${title}: ${since.count > 0 ? times(since.count) : 'not once'} in ${count(since.games, 'game')} since it became a goal, against ${times(before.count)} in the ${figure(before.games)} before.`;

const habitBeaten = ({ name, times: played }: Habit, { You, have }: Person): string =>
  `${You} went wrong with ${name} in ${count(played, 'game')}, and ${have} now stopped.`;

function shiftForBetter({ id, title, shown }: Shift, games: number): string {
  const named = { score: 'Share of the points won', accuracy: 'Accuracy, out of 100' }[id] ?? title;
  return `${named}: ${shown.now} in the last ${count(games, 'game')}, against ${shown.before} in the ${figure(games)} before.`;
}

/** Goals first, since the player worked for those. */
export function improvements({ outlook, report, illustrator, person }: Sources): string[] {
  const { shifts, periodGames } = report.progress;
  const goals = outlook.goals.filter(({ verdict }) => verdict === 'better');
  const isUntold = ({ id }: { id: string }) => !goals.some((goal) => goal.id === id);
  const lately = beatenLately(outlook, illustrator);
  const habits = lately.length > 0 ? lately : report.habits.filter(({ isBeaten }) => isBeaten).slice(0, 1);
  return [
    ...goals.map(goalMet),
    ...habits.filter(isUntold).map((habit) => habitBeaten(habit, person)),
    ...shifts
      .filter((shift) => shift.verdict === 'better' && isUntold(shift))
      .map((shift) => shiftForBetter(shift, periodGames)),
  ];
}

export function whyNoImprovement({ report: { progress, games } }: Sources): string {
  const has = (verdict: Shift['verdict']) => progress.shifts.some((shift) => shift.verdict === verdict);
  if (has('noChange') || has('worse'))
    return `Nothing yet that is clearly more than luck, comparing the last ${count(progress.periodGames, 'game')} with the ${figure(progress.periodGames)} before.`;
  return has('unlike')
    ? 'It cannot be told yet: the newer games are of a different kind from the older ones.'
    : `It is too early to say: it takes more than ${count(games, 'game')} to tell progress from luck.`;
}
