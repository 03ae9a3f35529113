import type { GameFilter } from '../../choices/filters.ts';
import { allGamesOf, counted, type PlayerView, unfiltered, type Whose } from '../../choices/view.ts';
import type { Counts } from '../../coaching/coaching.ts';
import type { Goal } from '../../coaching/goals.ts';
import { Illustrator } from '../../coaching/illustrator.ts';
import { type PatternReport, reportOn } from '../../coaching/pattern-report.ts';
import { type History, isOnOneScale } from '../../history/history.ts';
import type { ShownMoment } from '../../history/moments.ts';
import type { Notice } from '../../notices/notice.ts';
import type { Grades } from '../../patterns/grades/counts.ts';
import { Problem } from '../../problem.ts';
import { loadGoals } from '../../store/goals.ts';
import { countGames } from '../../store/listing.ts';
import { subjectFor } from '../players/players.ts';
import type { LibraryPlayers } from '../players/whose-games.ts';
import type { Session } from '../session.ts';
import { computerGamesLeftOut, gameOpener, type LoadedHistory, loadHistory } from './history.ts';

/** A finding is a difference, so what a filter leaves nothing to be compared with can never be one. */
export function cautionsOnFilter(
  { opening, search, color, speed = [], result }: GameFilter,
  { games }: History,
): Notice[] {
  const [first] = games;
  if (!first) return [];
  const family = first.opening?.family;
  const isOneFamily = games.every((game) => game.opening?.family === family);
  const notices: Notice[] = [];
  // A search may be for an opening too, which only the games that it found can show.
  if (opening || (search && family && isOneFamily && games.length > 1))
    notices.push({ code: 'oneOpening', name: (isOneFamily && family) || (opening ?? '') });
  if (color) notices.push({ code: 'oneColor', color });
  if (speed.length > 0 && games.every((game) => game.speed === first.speed))
    notices.push({ code: 'oneSpeed', speed: first.speed });
  if (result) notices.push({ code: 'oneResult', result });
  return notices;
}

export async function patternsIn(
  session: Session,
  view: PlayerView,
  { history, leftOut }: LoadedHistory,
): Promise<PatternReport> {
  return reportOn(await session.host.runJob('survey', history), {
    open: gameOpener(session, view.player, history.evaluator),
    say: session.say,
    leftOut,
    narrowed: cautionsOnFilter(view.filter, history),
    goals: await judgedGoals(session, view),
  });
}

/** A caller that has counted the library's names gives them as `everybody`, which spares counting them again. */
export async function findPatterns(
  session: Session,
  view: PlayerView,
  everybody?: LibraryPlayers,
): Promise<PatternReport> {
  const { library } = session;
  return patternsIn(session, view, await loadHistory(library, view, subjectFor(library, view.player, everybody)));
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

export interface PlayerGrades extends Grades {
  /** What was left out. */
  notes: string[];
}

export async function gradesFor(session: Session, view: PlayerView): Promise<PlayerGrades> {
  const { history, leftOut } = await loadHistory(session.library, view);
  const grades = await session.host.runJob('grades', history);
  const [decided, efforts] = [grades.decidedMoves, [...new Set(history.games.map(({ effort }) => effort))]];
  // Reasons change no label.
  const notes: Notice[] = leftOut.filter(({ code }) => code !== 'withoutReasons');
  if (decided > 0) notes.push({ code: 'decidedMoves', decided, moves: decided + grades.overall.own.moves });
  if (efforts.length > 1) notes.push({ code: 'mixedEfforts', efforts, isOnOneScale: isOnOneScale(history) });
  return { ...grades, notes: notes.map((notice) => session.say(notice)) };
}

export interface PlayerCoaching extends Counts<ShownMoment> {
  player: string;
  isReader: boolean;
  games: number;
  /** What was left out. */
  notes: string[];
}

/** A report without its findings and its openings, which take far longer. */
export async function coachingFor(session: Session, view: PlayerView): Promise<PlayerCoaching> {
  const { history, leftOut } = await loadHistory(session.library, view);
  const counts = await session.host.runJob('coaching', history);
  return {
    player: history.player,
    isReader: history.isReader,
    games: history.games.length,
    ...counts,
    costs: new Illustrator(history, gameOpener(session, view.player, history.evaluator)).costs(counts.costs),
    notes: leftOut.map((notice) => session.say(notice)),
  };
}

async function judgedGoals(session: Session, view: PlayerView): Promise<Goal[]> {
  const goals = loadGoals(session.library, view.player);
  if (goals.length === 0) return [];
  const { history } = await loadHistory(session.library, unfiltered(view));
  return session.host.runJob('goals', { history, goals });
}
