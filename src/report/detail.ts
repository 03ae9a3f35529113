// Which diagrams the pages after the first have. No position is drawn twice.

import { withoutCounters } from '../chess/position.ts';
import { type Cost, LEAST_COST_GAMES } from '../patterns/costs/costs.ts';
import { currentFirst } from '../patterns/evidence-text.ts';
import type { Finding } from '../patterns/findings.ts';
import type { Habit } from '../patterns/habits/shown.ts';
import type { MomentRef } from '../patterns/lists.ts';
import type { ShownMoment } from '../patterns/moments.ts';
import { GOALS_PROPOSED } from '../patterns/progress/proposals.ts';
import type { PatternReport } from '../patterns/report.ts';
import type { FirstPage } from './first-page.ts';

const HABITS = 3;

export interface Illustrated<Subject> {
  subject: Subject;
  boards: ShownMoment[];
}

export interface Detail {
  families: Illustrated<Cost<ShownMoment>>[];
  habitsToBreak: Illustrated<Habit>[];
  habitsBeaten: Illustrated<Habit>[];
  findings: Illustrated<Finding>[];
  /** The positions of these, and of the first page. */
  drawn: ReadonlySet<string>;
}

/** Gives a moment its board and its reason. Null if its game has gone. */
export type Explain = (ref: MomentRef) => Promise<ShownMoment | null>;

export const positionOf = ({ fen }: { fen: string }): string => withoutCounters(fen);

export async function detailOf(
  { costs, habits, findings }: PatternReport,
  { priorities, slips }: FirstPage,
  explain: Explain,
): Promise<Detail> {
  const drawn = new Set([...priorities.flatMap(({ example }) => example ?? []), ...slips].map(positionOf));
  async function illustrated<Subject>(subjects: readonly Subject[], examplesOf: (subject: Subject) => MomentRef[]) {
    const all: Illustrated<Subject>[] = [];
    for (const subject of subjects) {
      const boards: ShownMoment[] = [];
      for (const ref of examplesOf(subject)) {
        const board = await explain(ref);
        if (!board || drawn.has(positionOf(board))) continue;
        drawn.add(positionOf(board));
        boards.push(board);
      }
      all.push({ subject, boards });
    }
    return all;
  }
  const habitsThat = (fits: (habit: Habit) => boolean) =>
    illustrated(habits.filter(fits).slice(0, HABITS), (habit) => [habit]);
  const costliest = costs.games < LEAST_COST_GAMES ? [] : costs.families.filter(({ family }) => family);
  // A habit has only one position, so it chooses before those that have several.
  return {
    habitsToBreak: await habitsThat(({ state }) => state === 'current'),
    habitsBeaten: await habitsThat(({ isBeaten }) => isBeaten),
    families: await illustrated(costliest.slice(0, GOALS_PROPOSED), ({ examples }) => examples),
    findings: await illustrated(currentFirst(findings), ({ examples }) => examples),
    drawn,
  };
}
