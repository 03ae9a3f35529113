// The first page's sentences. Each is a count, or has passed a test against luck.

import { GOALS_PROPOSED } from '../coaching/aims.ts';
import { costCalled, LEAST_COST_GAMES, sentencesOn } from '../coaching/costs.ts';
import type { Goal } from '../coaching/goals.ts';
import type { Illustrator } from '../coaching/illustrator.ts';
import type { Outlook } from '../coaching/outlook.ts';
import type { PatternReport } from '../coaching/pattern-report.ts';
import { beatenLately, type Priorities, type Priority } from '../coaching/priorities.ts';
import { stakeIn } from '../coaching/profile/words.ts';
import type { Shift } from '../coaching/progress.ts';
import type { Person } from '../explain/person.ts';
import type { Habit } from '../openings/habits/shown.ts';
import { isPast } from '../patterns/findings/words.ts';
import { byCount, count, figure, times, uncapitalise } from '../wording.ts';

/** What the first page is worked out from. */
export interface Sources {
  outlook: Outlook;
  report: PatternReport;
  illustrator: Illustrator;
  person: Person;
}

function goalTally({ before, since }: Goal): string {
  const [{ count: cases, games }, when] = since.games > 0 ? [since, 'since'] : [before, 'before'];
  return `Looking at all games, it ${cases > 0 ? `happened ${times(cases)}` : 'did not happen'} in ${count(games, 'game')} ${when} the goal was set.`;
}

/** Why it matters. The profile above it has a skill's counts. */
export function tallyOf({ id, kind, goal }: Priority<unknown>, { outlook, report, person }: Sources): string {
  const { costs, habits, profile } = outlook;
  const skill = profile.skills.find((each) => each.id === id);
  if (skill) return stakeIn(skill, profile.nextLevel)?.sentence ?? skill.summary;
  const cost = costCalled(id, costs);
  const [sentence] = cost ? sentencesOn(cost, costs) : [];
  const when = costs.games < report.games ? ` That is in the last ${count(costs.games, 'game')}.` : '';
  if (sentence) return sentence.text + when;
  const habit = habits.find((each) => each.id === id);
  if (habit) return `${person.You} went wrong with it in ${count(habit.times, 'game')}.`;
  const finding = report.findings.find(({ goalId }) => goalId === id);
  if (finding) return `It happened ${times(finding.count)} in ${count(finding.games, 'game')}.`;
  return goal && kind !== 'cause' ? goalTally(goal) : `It decided none of the ${count(costs.games, 'game')} counted.`;
}

/** Why they are not three goals or proposals, or that there are more. */
export function noteOnPriorities({ focus, top }: Priorities, { outlook: { costs }, person }: Sources): string | null {
  const [chosen, shown] = [focus.length, top.length];
  const more = chosen - GOALS_PROPOSED;
  if (more > 0) return `${count(more, 'more goal')} ${byCount(more, 'is', 'are')} under "Is it getting better?".`;
  if (shown === GOALS_PROPOSED && chosen > 0) return null;
  const meanwhile = chosen === 0 && shown > 0 ? ' This is only what has gone wrong so far.' : '';
  if (costs.games < LEAST_COST_GAMES)
    return `It takes ${LEAST_COST_GAMES} analysed games to say what matters most, and there ${byCount(costs.games, 'is', 'are')} ${figure(costs.games)}.${meanwhile}`;
  if (costs.dropped === 0)
    return `${person.You} ${person.have} no loss or draw to learn from in ${count(costs.games, 'game')}. Stronger opponents would show what to work on.`;
  return `Nothing ${chosen > 0 ? 'else ' : ''}has gone wrong often enough to be worth a goal.${meanwhile}`;
}

/** Fewer could be one lucky game. */
const LEAST_CASES = 3;

/** In rating points. A smaller rise is an evening's luck. */
const LEAST_RISE = 50;

function risingRating({ outlook: { rating }, person }: Sources): string | undefined {
  if (!rating?.change || rating.change < LEAST_RISE) return undefined;
  return `${person.Your} ${rating.name} has risen from ${rating.values[0]} to ${rating.values.at(-1)}.`;
}

function comebacks({ outlook, person }: Sources): string | undefined {
  const saved = outlook.surroundings.find(({ id }) => id === 'lossesSaved')?.own.count.count ?? 0;
  if (saved < LEAST_CASES) return undefined;
  return `${person.You} fought back from a lost position to win or draw ${saved} of the last ${count(outlook.costs.games, 'game')}.`;
}

function strength({ report, person }: Sources): string | undefined {
  const found = report.strengths.find((each) => !isPast(each));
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

/** Something true and encouraging. Wins are no news among games that were chosen by their result. */
export const oneThingGoingWell = (sources: Sources, isChosenByResult: boolean): string =>
  risingRating(sources) ??
  comebacks(sources) ??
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
