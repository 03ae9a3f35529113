import { allGamesOf, counted, type PlayerView, type Whose } from '../choices/view.ts';
import { dayPlayed } from '../patterns/played.ts';
import type { MoveRef } from '../patterns/positions.ts';
import { type PatternReport, reportOn } from '../patterns/report.ts';
import type { Survey } from '../patterns/survey.ts';
import { Problem } from '../problem.ts';
import { countGames } from '../store/listing.ts';
import { computerGamesLeftOut, loadHistory } from './history.ts';
import { cautionsOnFilter } from './narrowing.ts';
import { gameOpener } from './open-games.ts';
import { judgedGoals } from './outlook.ts';
import { subjectFor } from './players.ts';
import type { Session } from './session.ts';
import type { Company } from './whose-games.ts';

export interface Findings {
  report: PatternReport;
  /** The player's errors, as they should be asked. */
  practice: MoveRef[];
  /** The first and last day played, if any game has a date. */
  days: string[];
}

async function finished(
  session: Session,
  view: PlayerView,
  survey: Survey,
  { history, leftOut }: Awaited<ReturnType<typeof loadHistory>>,
): Promise<PatternReport> {
  const goals = await judgedGoals(session, view);
  return reportOn(survey, {
    open: gameOpener(session, view.player, survey.evaluator),
    say: session.say,
    leftOut,
    narrowed: cautionsOnFilter(view.filter, history),
    goals,
  });
}

/** A caller that has counted the library's names gives its `company`, which spares counting them again. */
export async function findPatterns(session: Session, view: PlayerView, company?: Company): Promise<PatternReport> {
  const { library } = session;
  const loaded = await loadHistory(library, view, subjectFor(library, view.player, company));
  return finished(session, view, await session.host.runJob('survey', loaded.history), loaded);
}

export async function findPatternsToPractise(session: Session, view: PlayerView): Promise<Findings> {
  const loaded = await loadHistory(session.library, view);
  const { history } = loaded;
  const { survey, practice } = await session.host.runJob('surveyWithPractice', history);
  const days = history.games.flatMap((game) => dayPlayed(game) ?? []);
  return {
    report: await finished(session, view, survey, loaded),
    practice,
    days: [...days.slice(0, 1), ...days.slice(-1)],
  };
}

export function requireAnalysedGames({ library }: Session, player: Whose): void {
  if (countGames(library, allGamesOf(player)).analysed === 0)
    throw new Problem({ code: 'nothingAnalysed', name: player.name });
}

/** For what would be an empty file. */
export function requireCountedGames({ library }: Session, view: PlayerView): void {
  const { games, analysed } = countGames(library, counted(view));
  if (games === 0 && computerGamesLeftOut(library, view) > 0)
    throw new Problem({ code: 'onlyComputerGames', name: view.player.name });
  if (analysed === 0) throw new Problem({ code: 'noAnalysedGames' });
}
