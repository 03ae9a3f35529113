import { parseTypedDate } from '../chess/date.ts';
import { isTopic } from '../patterns/costs/catalogue.ts';
import type { Aim, SetGoal } from '../patterns/progress/aim.ts';
import { findingAsAim, habitAsAim, topicAsAim } from '../patterns/progress/proposals.ts';
import type { PatternReport } from '../patterns/report.ts';
import { Problem } from '../problem.ts';

export type GoalRequest = Pick<SetGoal, 'id' | 'setOn'>;

/** A cause or a family, or one of a report's habits and findings. */
export function aimIn({ habits, findings }: Pick<PatternReport, 'habits' | 'findings'>, id: string): Aim {
  const aim = isTopic(id)
    ? topicAsAim(id)
    : [...habits.map(habitAsAim), ...findings.map(findingAsAim)].find((each) => each.id === id);
  if (aim) return aim;
  throw new Problem({ code: 'noSuchAim', id });
}

export function checkedDay(text: string): string {
  const day = parseTypedDate(String(text));
  if (day?.length === 'YYYY-MM-DD'.length) return day;
  throw new Problem({ code: 'notADay', text: String(text) });
}
