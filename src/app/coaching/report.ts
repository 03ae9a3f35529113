import { at } from '../../at.ts';
import type { AnalysedGame } from '../../chess/evaluation.ts';
import { FILTER_ENTRIES, type GameFilter } from '../../choices/filters.ts';
import type { PlayerView } from '../../choices/view.ts';
import { GOALS_PROPOSED } from '../../coaching/aims.ts';
import { costCalled } from '../../coaching/costs.ts';
import type { PatternReport } from '../../coaching/pattern-report.ts';
import { examplesOf, type Priority, prioritiesOf } from '../../coaching/priorities.ts';
import { QUICK_ANSWER } from '../../explain/checking.ts';
import { personOf } from '../../explain/person.ts';
import { reviewGame } from '../../explain/review.ts';
import { fileNameFor } from '../../export/file-name.ts';
import type { History } from '../../history/history.ts';
import type { MomentRef, MoveRef } from '../../history/lists.ts';
import { exampleIn, type ShownMoment, showMoment, showMove } from '../../history/moments.ts';
import { daysOf } from '../../history/periods.ts';
import { breathe } from '../../pause.ts';
import { detailOf, drawnPosition, type Explain } from '../../report/detail.ts';
import { LONGEST_NAME } from '../../report/diagram.ts';
import type { FirstPage } from '../../report/first-page.ts';
import {
  improvements,
  noteOnPriorities,
  oneThingGoingWell,
  tallyOf,
  whyNoImprovement,
} from '../../report/first-page-words.ts';
import { reportPage } from '../../report/page.ts';
import type { Exercise } from '../../report/practice.ts';
import { clipped } from '../../wording.ts';
import type { Reasons } from '../analysis/reasons.ts';
import { distinctErrors, errorsToPractise } from '../practice/errors.ts';
import type { Session } from '../session.ts';
import { gameOpener, loadHistory } from './history.ts';
import { openList } from './lists.ts';
import { loadOutlook, outlookInView } from './outlook.ts';
import { patternsIn } from './patterns.ts';

const filtersInWords = (filter: GameFilter): string[] =>
  FILTER_ENTRIES.flatMap(([name, entry]) => {
    const value = [filter[name] ?? []].flat().join(', ');
    if (value === '') return [];
    return 'no' in entry ? (filter[name] ? entry.label : entry.no.label) : `${entry.label}: ${value}`;
  });

/** For a goal that the recent games do not show: an older example, or else its newest case among the games in view. */
async function olderExample(
  session: Session,
  view: PlayerView,
  { costs, findings }: PatternReport,
  { id, goal }: Priority,
): Promise<MomentRef | undefined> {
  const [example] = (costCalled(id, costs) ?? findings.find(({ goalId }) => goalId === id))?.examples ?? [];
  if (example || !goal) return example;
  for (const { list } of [goal.since, goal.before].filter(({ count }) => count > 0)) {
    const [newest] = (await openList(session, view, list)).value.moments;
    if (newest) return newest;
  }
  return undefined;
}

/** The one with the shortest reason, which a child is likeliest to follow. */
async function plainest(refs: readonly MomentRef[], explain: Explain): Promise<ShownMoment | null> {
  const shown = (await Promise.all(refs.map(explain))).filter((moment) => moment !== null);
  return shown.sort((a, b) => a.text.length - b.text.length)[0] ?? null;
}

async function firstErrors({ library }: Session, practice: readonly MoveRef[], explain: Explain) {
  const errors: ShownMoment[] = [];
  for (const { shown } of distinctErrors(library, practice)) {
    const error = await explain(shown);
    if (error && errors.push(error) === GOALS_PROPOSED) break;
  }
  return errors;
}

async function firstPageOf(
  session: Session,
  view: PlayerView,
  { history, report, practice }: { history: History; report: PatternReport; practice: readonly MoveRef[] },
  explain: Explain,
): Promise<Omit<FirstPage, 'player'>> {
  const filters = filtersInWords(view.filter);
  const isFiltered = filters.length > 0 || view.filter.ids !== undefined;
  const loaded = await (isFiltered ? outlookInView(session, history, view, report.goals) : loadOutlook(session, view));
  const [outlook, { illustrator }] = [await loaded.outlook, loaded];
  const sources = { outlook, illustrator, report, person: personOf(report) };
  const chosen = prioritiesOf(outlook, illustrator);
  const priorities: FirstPage['priorities'] = [];
  for (const priority of chosen.top) {
    const first = priority.example ?? (await olderExample(session, view, report, priority));
    const others = examplesOf(priority.id, outlook).slice(1);
    const example = await plainest(first ? [first, ...others] : [], explain);
    priorities.push({ ...priority, tally: tallyOf(priority, sources), example });
  }
  const { from, to } = daysOf(history.games);
  return {
    games: report.games,
    days: from && to ? [from, to] : [],
    filters,
    profile: outlook.profile.games > 0 && !outlook.profile.isChosenByResult ? outlook.profile : null,
    priorities,
    note: noteOnPriorities(chosen, sources),
    slips: priorities.length > 0 ? [] : await firstErrors(session, practice, explain),
    goingWell: oneThingGoingWell(sources, view.filter.result !== undefined),
    improved: improvements(sources),
    noImprovement: whyNoImprovement(sources),
  };
}

const EXERCISES = 9;

/** As the review does, it checks an error before it explains it. */
function explainer(session: Session, { player }: PlayerView, report: PatternReport, reasons?: Reasons): Explain {
  const { evaluator, isReader, scale } = report;
  const open = gameOpener(session, player, evaluator);
  return async (ref) => {
    await breathe();
    const opened = open(ref.gameId);
    if (!opened) return null;
    const { side, playedAt } = opened;
    const shown = (analysed: AnalysedGame) => showMoment(analysed, ref, { side, playedAt, isReader, scale });
    const error = exampleIn(shown(opened));
    const moment = shown(error && reasons ? await reasons.checked(opened, [error.ply]) : opened);
    return error && moment.move?.isChecked && !moment.move.best ? null : moment;
  };
}

/** A position that is `drawn` with its arrows has been given away, and is set only if there is no other. */
async function exercisesFrom(
  { library }: Session,
  { scale, isReader, slope }: History,
  practice: readonly MoveRef[],
  drawn: ReadonlySet<string>,
  reasons?: Reasons,
): Promise<Exercise[]> {
  const [fresh, givenAway]: [Exercise[], Exercise[]] = [[], []];
  for (const error of distinctErrors(library, practice)) {
    const isDrawn = drawn.has(drawnPosition(error.shown));
    if (isDrawn && fresh.length > 0) continue;
    await breathe();
    const { ply, color } = error.shown;
    const reviewed = ({ game, analysis }: AnalysedGame) =>
      at(reviewGame(game, analysis, scale, { color, isReader, slope }).moves, ply);
    // On paper there is no engine to accept a second good move, so only clear cases are set.
    const { label, marks } = reviewed(error);
    if (label === 'inaccuracy' || marks.includes('close call')) continue;
    const checked = (await reasons?.checked(error, [ply])) ?? error;
    const [shown, move] = [showMove(checked, error.shown), reviewed(checked)];
    if (!shown.best || !move.explanation) continue;
    const why = shown.isChecked ? move.explanation.text : `${move.explanation.text} ${QUICK_ANSWER}`;
    (isDrawn ? givenAway : fresh).push({ ...shown, line: move.bestLine.slice(0, 5), why });
    if (fresh.length === EXERCISES) break;
  }
  return fresh.length > 0 ? fresh : givenAway.slice(0, EXERCISES);
}

export async function reportHtml(session: Session, asked: PlayerView, reasons?: Reasons): Promise<string> {
  // The games are found by the player's keys, so the name only changes the sentences.
  const view = { ...asked, player: { ...asked.player, name: clipped(asked.player.name, LONGEST_NAME) } };
  const loaded = await loadHistory(session.library, view);
  const { history } = loaded;
  const [report, practice] = [await patternsIn(session, view, loaded), await errorsToPractise(session, view, history)];
  const explain = explainer(session, view, report, reasons);
  const first = {
    ...(await firstPageOf(session, view, { history, report, practice }, explain)),
    player: asked.player.name,
  };
  const detail = await detailOf(report, first, explain);
  const exercises = await exercisesFrom(session, history, practice, detail.drawn, reasons);
  const grades = await session.host.runJob('grades', history);
  return reportPage({ first, report, detail, exercises, grades }, JSON.parse(await session.host.readAsset('pieces')));
}

export const reportFileName = (player: string): string => fileNameFor(player, 'report', 'html');
