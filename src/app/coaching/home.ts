// What the Today page shows.

import type { GameSummary } from '../../chess/game-summary.ts';
import { counted, NEWEST_FIRST, type PlayerView, unfiltered } from '../../choices/view.ts';
import { costCalled, lossesOf } from '../../coaching/costs.ts';
import type { Leak } from '../../coaching/leak-words.ts';
import type { RatingLine } from '../../coaching/outlook.ts';
import { beatenLately, focusOf, leaksToMend, type Priority } from '../../coaching/priorities.ts';
import { type Glance, glanceAt } from '../../coaching/profile/profile.ts';
import { reviewGame, withoutTasksOn } from '../../explain/review.ts';
import { type Teaser, teaserOf } from '../../history/teaser.ts';
import type { Habit } from '../../openings/habits/shown.ts';
import { OPPONENT_NAME } from '../../practice/opponent.ts';
import { findWholeGame } from '../../store/games.ts';
import { countGames, type GameCounts } from '../../store/listing.ts';
import { findAnalysed } from '../analysis/analyses.ts';
import { gameList } from '../library/games.ts';
import { gameInRepertoire } from '../openings/in-game.ts';
import { readerBeside } from '../players/players.ts';
import { isReader, type Subject, viewpointOf } from '../players/subject.ts';
import type { Session } from '../session.ts';
import { lastSummary, summaryOf, type Topic } from '../summaries.ts';
import { playerViewOf } from '../views.ts';
import type { Workspace } from '../workspace.ts';
import { computerGamesLeftOut } from './history.ts';
import { type LoadedOutlook, loadOutlook } from './outlook.ts';

export interface LastGame {
  summary: GameSummary;
  /** Null until it is analysed. */
  shown: Teaser | null;
  /** Who left the repertoire, and where. Null if the game was never in it. */
  repertoire: string | null;
}

export interface Home extends Pick<LoadedOutlook, 'recent'> {
  player: string;
  isReader: boolean;
  /** Of the games that count, and how many against computers do not. */
  counts: GameCounts;
  computerGames: number;
  lastGame: LastGame | null;
  profile: Glance;
  /** These two are of the recent games, as are the losses that each cause in `focus` decided. */
  rating: RatingLine | null;
  losses: number;
  focus: (Priority & { losses: number })[];
  /** The costliest that is worth mending. */
  leak: Leak | null;
  beaten: Habit[];
}

async function lastGame(session: Session, view: PlayerView, subject: Subject): Promise<LastGame | null> {
  const newestOf = (some: PlayerView) => gameList(session, some, { ...NEWEST_FIRST, limit: 1 })[0];
  const newest = newestOf(unfiltered(view));
  // A position that was played on is practice, and must not hide the game that it came from.
  const isPractice = newest?.hasComputer && [newest.white, newest.black].includes(OPPONENT_NAME);
  const summary = (isPractice && newestOf({ ...view, filter: { computers: 'exclude' } })) || newest;
  if (!summary) return null;
  const [analysed, whose] = [findAnalysed(session.library, summary.id), { ...subject, player: view.player }];
  const game = analysed?.game ?? findWholeGame(session.library, summary.id);
  const repertoire = game && summary.color ? await gameInRepertoire(session, whose, game, summary.color) : null;
  const review =
    analysed && reviewGame(analysed.game, analysed.analysis, view.scale, viewpointOf(analysed.game, subject));
  return {
    summary,
    shown: review ? teaserOf(summary.id, withoutTasksOn(review, repertoire?.chosen)) : null,
    repertoire: repertoire?.summary ?? null,
  };
}

async function workOutHome(session: Session, view: PlayerView): Promise<Home> {
  const counts = countGames(session.library, counted(view));
  const { illustrator, subject, recent, ...pending } = await loadOutlook(session, view);
  const outlook = await pending.outlook;
  const { costs, rating } = outlook;
  return {
    player: view.player.name,
    isReader: subject.isReader,
    counts,
    computerGames: computerGamesLeftOut(session.library, view),
    recent,
    lastGame: await lastGame(session, view, subject),
    profile: glanceAt(outlook.profile),
    rating,
    losses: costs.results.loss.count,
    focus: focusOf(outlook).map((each) => {
      const cost = costCalled(each.id, costs);
      return { ...each, losses: cost ? lossesOf(cost) : 0 };
    }),
    leak: illustrator.leaks(leaksToMend(outlook).slice(0, 1), outlook.habits)[0] ?? null,
    beaten: beatenLately(outlook, illustrator),
  };
}

const topicOf = ({ library }: Session, { player, ...choices }: PlayerView): Topic => ({
  kind: 'today',
  player,
  choices: { ...choices, isReader: isReader(player, readerBeside(library, player)) },
});

export const homeOf = (session: Session, view: PlayerView): Promise<Home> =>
  summaryOf(session, topicOf(session, view), (uncached) => workOutHome(uncached, view));

/** With so many, Today takes a second or more to work out. */
const MANY_GAMES = 3000;

/** For a start. A large library shows the last Today while it works out a fresh one. */
export async function recallHome(workspace: Workspace): Promise<void> {
  const view = await playerViewOf(workspace, {});
  const last = lastSummary<Home>(workspace, topicOf(workspace, view));
  if (last && last.counts.games >= MANY_GAMES) workspace.cacheOf(homeOf).beginWith(view, last);
}
