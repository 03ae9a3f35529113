import { FILTER_ENTRIES, type GameFilter } from '../choices/filters.ts';
import type { PlayerView } from '../choices/view.ts';
import { costCalled } from '../patterns/costs/costs.ts';
import { Illustrator } from '../patterns/illustrator.ts';
import type { MomentRef } from '../patterns/lists.ts';
import type { ShownMoment } from '../patterns/moments.ts';
import { personOf } from '../patterns/person.ts';
import type { Goal } from '../patterns/progress/goals.ts';
import { GOALS_PROPOSED } from '../patterns/progress/proposals.ts';
import type { PatternReport } from '../patterns/report.ts';
import type { Explain } from '../report/detail.ts';
import type { FirstPage } from '../report/first-page.ts';
import { improvements, oneThingGoingWell, whyNoImprovement } from '../report/good-news.ts';
import { type Priority, prioritiesOf } from '../report/priorities.ts';
import { findList } from './coaching.ts';
import { loadHistory } from './history.ts';
import { gameOpener } from './open-games.ts';
import { loadOutlook } from './outlook.ts';
import type { Findings } from './patterns.ts';
import type { Session } from './session.ts';
import { distinctErrors } from './shown-moves.ts';

const filtersInWords = (filter: GameFilter): string[] =>
  FILTER_ENTRIES.flatMap(([name, entry]) => {
    const value = [filter[name] ?? []].flat().join(', ');
    if (value === '') return [];
    return 'no' in entry ? (filter[name] ? entry.label : entry.no.label) : `${entry.label}: ${value}`;
  });

async function homeOutlook(session: Session, view: PlayerView) {
  const { outlook, illustrator } = await loadOutlook(session, view);
  return { outlook: await outlook, illustrator };
}

/** Of all the games in view and no others, but for the goals' verdicts, whose evidence no filter may choose. */
async function filteredOutlook(session: Session, view: PlayerView, { goals }: PatternReport) {
  const { history } = await loadHistory(session.library, view);
  const outlook = await session.host.runJob('outlook', { history, recent: history, goals });
  const illustrator = new Illustrator(history, gameOpener(session, view.player, history.evaluator));
  return { outlook: { ...outlook, goals }, illustrator };
}

/** For a goal that has dropped out of the report's causes, habits and findings. It is among the games in view. */
async function newestCase(session: Session, view: PlayerView, { since, before }: Goal): Promise<MomentRef | undefined> {
  for (const { list } of [since, before].filter(({ count }) => count > 0)) {
    const [newest] = (await findList(session, view, list)).moments;
    if (newest) return newest;
  }
  return undefined;
}

/** The one with the shortest reason, which a child is likeliest to follow. */
async function plainest(refs: readonly MomentRef[], explain: Explain): Promise<ShownMoment | null> {
  const shown: ShownMoment[] = [];
  for (const ref of refs) shown.push(...[(await explain(ref)) ?? []].flat());
  return shown.sort((a, b) => a.text.length - b.text.length)[0] ?? null;
}

async function firstErrors({ library }: Session, practice: Findings['practice'], explain: Explain) {
  const errors: ShownMoment[] = [];
  for (const { shown } of distinctErrors(library, practice)) {
    const error = await explain(shown);
    if (error && errors.push(error) === GOALS_PROPOSED) break;
  }
  return errors;
}

export async function firstPageOf(
  session: Session,
  view: PlayerView,
  { report, days, practice }: Findings,
  explain: Explain,
): Promise<Omit<FirstPage, 'player'>> {
  const filters = filtersInWords(view.filter);
  const isFiltered = filters.length > 0 || view.filter.ids !== undefined;
  const seen = isFiltered ? await filteredOutlook(session, view, report) : await homeOutlook(session, view);
  const sources = { ...seen, report, person: personOf(report) };
  const chosen = prioritiesOf(sources);
  const priorities: Priority<ShownMoment>[] = [];
  for (const priority of chosen.priorities) {
    const { example, goal } = priority;
    const ref = example ?? (goal ? await newestCase(session, view, goal) : undefined);
    const others = costCalled(priority.id, seen.outlook.costs)?.examples ?? [];
    priorities.push({ ...priority, example: await plainest(ref ? [ref, ...others] : others, explain) });
  }
  return {
    games: report.games,
    days,
    filters,
    recentGames: seen.outlook.costs.games,
    priorities,
    note: chosen.note,
    slips: priorities.length > 0 ? [] : await firstErrors(session, practice, explain),
    goingWell: oneThingGoingWell(sources, view.filter.result !== undefined),
    improved: improvements(sources),
    noImprovement: whyNoImprovement(sources),
  };
}
