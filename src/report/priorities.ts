// The things to work on, as the report's first page tells them.

import { costCalled, LEAST_COST_GAMES, sentencesOn } from '../patterns/costs/costs.ts';
import { type Focus, focusOf, habitToBreak } from '../patterns/focus.ts';
import type { Illustrator } from '../patterns/illustrator.ts';
import type { MomentRef } from '../patterns/lists.ts';
import type { Outlook } from '../patterns/outlook.ts';
import type { Person } from '../patterns/person.ts';
import type { Goal } from '../patterns/progress/goals.ts';
import { GOALS_PROPOSED, habitAsAim } from '../patterns/progress/proposals.ts';
import type { PatternReport } from '../patterns/report.ts';
import { count, figure, times } from '../wording.ts';

export interface Priority<Example = MomentRef> extends Pick<Focus, 'id' | 'kind' | 'title' | 'advice' | 'goal'> {
  /** A sentence with something that the player could count. */
  tally: string;
  example: Example | null;
}

export interface Priorities<Example = MomentRef> {
  priorities: Priority<Example>[];
  /** Why they are not three goals or proposals, or that there are more. */
  note: string | null;
}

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

function tallyOf(
  { id, kind, goal }: Pick<Focus, 'id' | 'kind' | 'goal'>,
  { outlook, report, person }: Sources,
): string {
  const { costs, habits } = outlook;
  const cost = costCalled(id, costs);
  const [sentence] = cost ? sentencesOn(cost, costs) : [];
  if (sentence) return sentence.text;
  const habit = habits.find((each) => each.id === id);
  if (habit) return `${person.You} went wrong with it in ${count(habit.times, 'game')}.`;
  const finding = report.findings.find(({ goalId }) => goalId === id);
  if (finding) return `It happened ${times(finding.count)} in ${count(finding.games, 'game')}.`;
  return goal && kind !== 'cause' ? goalTally(goal) : `It decided none of the ${count(costs.games, 'game')} counted.`;
}

/** For a goal that the recent games do not show. */
function olderExample(id: string, { costs, findings }: PatternReport): MomentRef | null {
  const cost = costCalled(id, costs);
  return (cost ?? findings.find(({ goalId }) => goalId === id))?.examples[0] ?? null;
}

function noteOn(chosen: number, shown: number, { outlook: { costs }, person }: Sources): string | null {
  const more = chosen - GOALS_PROPOSED;
  if (more > 0) return `${count(more, 'more goal')} ${more === 1 ? 'is' : 'are'} under "Is it getting better?".`;
  if (shown === GOALS_PROPOSED && chosen > 0) return null;
  const meanwhile = chosen === 0 && shown > 0 ? ' This is only what has gone wrong so far.' : '';
  if (costs.games < LEAST_COST_GAMES)
    return `It takes ${LEAST_COST_GAMES} analysed games to say what matters most, and there ${costs.games === 1 ? 'is' : 'are'} ${figure(costs.games)}.${meanwhile}`;
  if (costs.dropped === 0)
    return `${person.You} ${person.have} no loss or draw to learn from in ${count(costs.games, 'game')}. Stronger opponents would show what to work on.`;
  return `No ${chosen > 0 ? 'other' : 'one'} cause has cost enough games to be worth a goal.${meanwhile}`;
}

/** The home page's goals and proposals, then its habit to break. Without either of the first, what has cost a game. */
export function prioritiesOf(sources: Sources): Priorities {
  const { outlook, report, illustrator } = sources;
  const chosen = focusOf(outlook, illustrator);
  const habit = habitToBreak(outlook, illustrator);
  const soFar = chosen.length > 0 ? [] : outlook.costs.families.filter(({ family }) => family !== null);
  const priorities = [
    ...chosen,
    ...(habit ? [{ ...habitAsAim(habit), goal: null, example: habit }] : []),
    ...soFar.map(({ cause, title, advice, examples }) => ({
      id: cause,
      kind: 'cause' as const,
      title,
      advice,
      goal: null,
      example: examples[0],
    })),
  ]
    .slice(0, GOALS_PROPOSED)
    .map(({ id, kind, title, advice, goal, example }) => ({
      id,
      kind,
      title,
      advice,
      goal,
      tally: tallyOf({ id, kind, goal }, sources),
      example: example ?? olderExample(id, report),
    }));
  return { priorities, note: noteOn(chosen.length, priorities.length, sources) };
}
