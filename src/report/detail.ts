// Which diagrams the pages after the first have. No position is drawn twice.

import { withoutCounters } from '../chess/position.ts';
import { GOALS_PROPOSED } from '../coaching/aims.ts';
import { type Cost, familiesToTell } from '../coaching/costs.ts';
import { type Leak, leaksToTell } from '../coaching/leak-words.ts';
import type { PatternReport } from '../coaching/pattern-report.ts';
import type { MomentRef } from '../history/lists.ts';
import type { ShownMoment } from '../history/moments.ts';
import type { Finding } from '../patterns/findings/findings.ts';
import { currentFirst } from '../patterns/findings/words.ts';
import type { FirstPage } from './first-page.ts';

export interface Illustrated<Subject> {
  subject: Subject;
  boards: ShownMoment[];
}

export interface Detail {
  families: Illustrated<Cost<ShownMoment>>[];
  leaks: Illustrated<Leak>[];
  findings: Illustrated<Finding>[];
  /** The positions of these, and of the first page. */
  drawn: ReadonlySet<string>;
}

/** Gives a moment its board and its reason. Null if its game has gone, or if its check finds no error. */
export type Explain = (ref: MomentRef) => Promise<ShownMoment | null>;

export const drawnPosition = ({ fen }: { fen: string }): string => withoutCounters(fen);

export async function detailOf(
  { costs, leaks, findings }: PatternReport,
  { priorities, slips }: FirstPage,
  explain: Explain,
): Promise<Detail> {
  const drawn = new Set([...priorities.flatMap(({ example }) => example ?? []), ...slips].map(drawnPosition));
  async function illustrated<Subject>(subjects: readonly Subject[], examplesOf: (subject: Subject) => MomentRef[]) {
    const all: Illustrated<Subject>[] = [];
    for (const subject of subjects) {
      const boards: ShownMoment[] = [];
      for (const board of await Promise.all(examplesOf(subject).map(explain))) {
        if (!board || drawn.has(drawnPosition(board))) continue;
        drawn.add(drawnPosition(board));
        boards.push(board);
      }
      all.push({ subject, boards });
    }
    return all;
  }
  // A habit has only one position, so it chooses before those that have several.
  return {
    leaks: await illustrated(leaksToTell(leaks), (leak) => (leak.kind === 'habit' ? [leak] : [])),
    families: await illustrated(familiesToTell(costs).slice(0, GOALS_PROPOSED), ({ examples }) => examples),
    findings: await illustrated(currentFirst(findings), ({ examples }) => examples),
    drawn,
  };
}
