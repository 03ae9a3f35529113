import { allGamesOf, type PlayerView, type Whose } from '../choices/view.ts';
import type { Notice } from '../notices/notice.ts';
import type { History } from '../patterns/history.ts';
import type { MoveRef } from '../patterns/positions.ts';
import { gamesShownIn, type PatternReport, reportOn, type Survey } from '../patterns/report.ts';
import { Problem } from '../problem.ts';
import { findGame } from '../store/games.ts';
import { countGames } from '../store/listing.ts';
import { findAnalysed } from './analyses.ts';
import { loadHistory } from './history.ts';
import type { Session } from './session.ts';

export interface Findings {
  report: PatternReport;
  /** The player's errors, as they should be asked. */
  practice: MoveRef[];
  /** The first and last day played. */
  period: string | null;
}

function finished({ library, say, tell }: Session, survey: Survey, history: History, leftOut: Notice[]): PatternReport {
  const shown = gamesShownIn(survey).flatMap((id) => {
    const analysed = findAnalysed(library, id, history.evaluator ?? undefined);
    if (!analysed && findGame(library, id)) tell({ code: 'analysisUnreadable', id });
    return analysed ? [[id, analysed] as const] : [];
  });
  return reportOn(survey, new Map(shown), say, leftOut);
}

export async function findPatterns(session: Session, view: PlayerView): Promise<PatternReport> {
  const { history, leftOut } = await loadHistory(session.library, view);
  return finished(session, await session.host.runJob('survey', history), history, leftOut);
}

export async function findPatternsToPractise(session: Session, view: PlayerView): Promise<Findings> {
  const { history, leftOut } = await loadHistory(session.library, view);
  const { survey, practice } = await session.host.runJob('surveyWithPractice', history);
  const days = history.games.flatMap((game) => game.playedAt?.slice(0, 10) ?? []);
  const period = days.length > 0 ? `${days[0]} to ${days.at(-1)}` : null;
  return { report: finished(session, survey, history, leftOut), practice, period };
}

export function requireAnalysedGames({ library }: Session, player: Whose): void {
  if (countGames(library, allGamesOf(player)).analysed === 0)
    throw new Problem({ code: 'nothingAnalysed', name: player.name });
}
