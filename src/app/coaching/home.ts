import { at } from '../../at.ts';
import type { GameSummary } from '../../chess/game-summary.ts';
import { counted, NEWEST_FIRST, type PlayerView, unfiltered } from '../../choices/view.ts';
import type { Cost, Costs } from '../../coaching/costs.ts';
import { beatenLately, type Focus, goingWell, prioritiesOf, winsThrown } from '../../coaching/priorities.ts';
import type { Moment } from '../../explain/moments.ts';
import { personOf } from '../../explain/person.ts';
import { reviewGame } from '../../explain/review.ts';
import type { Fact } from '../../history/lists.ts';
import type { Habit } from '../../openings/habits/shown.ts';
import { sleep } from '../../pause.ts';
import { LAST_GAMES } from '../../practice/first-seen.ts';
import { countGames, type GameCounts } from '../../store/listing.ts';
import { findAnalysed } from '../analysis/analyses.ts';
import { gameList } from '../library/games.ts';
import { type Subject, viewpointOf } from '../players/subject.ts';
import type { Session } from '../session.ts';
import { computerGamesLeftOut } from './history.ts';
import { type LoadedOutlook, loadOutlook } from './outlook.ts';

export interface LastGame {
  summary: GameSummary;
  /** Both are null until the game is analysed. */
  story: string | null;
  /** The deciding moment, or else the first of the story's. `fen` is the position before its move, or the last. */
  moment: (Pick<Moment, 'ply' | 'kind' | 'deciding' | 'task'> & { fen: string }) | null;
}

export interface Home extends Pick<LoadedOutlook, 'recent'> {
  player: string;
  isReader: boolean;
  /** Of the games that count, and how many against computers do not. */
  counts: GameCounts;
  computerGames: number;
  lastGames: LastGame[];
  /** Of the recent games. */
  costs: Pick<Costs, 'summary' | 'dropped'> & {
    families: Pick<Cost, 'cause' | 'title' | 'points' | 'share' | 'rank'>[];
  };
  focus: Focus[];
  habit: Habit | null;
  beaten: Habit[];
  goingWell: Fact | null;
  winsThrown: Fact | null;
}

function lastGame({ library }: Session, summary: GameSummary, { scale }: PlayerView, subject: Subject): LastGame {
  const analysed = findAnalysed(library, summary.id);
  if (!analysed) return { summary, story: null, moment: null };
  const { story, moves, start } = reviewGame(
    analysed.game,
    analysed.analysis,
    scale,
    viewpointOf(analysed.game, subject),
  );
  const key = story.moments.find(({ deciding }) => deciding) ?? story.moments[0];
  if (!key) return { summary, story: story.text, moment: null };
  const { ply, kind, deciding, task } = key;
  const { fen } = kind === 'ending' ? at(moves, ply) : (moves[ply - 1] ?? start);
  return { summary, story: story.text, moment: { ply, kind, deciding, task, fen } };
}

/** Long enough to serve the page's files, which take several turns each and would wait behind every review. */
const PAUSE_MS = 15;

async function lastGames(session: Session, view: PlayerView, subject: Subject): Promise<LastGame[]> {
  const games: LastGame[] = [];
  for (const summary of gameList(session, unfiltered(view), { ...NEWEST_FIRST, limit: LAST_GAMES })) {
    await sleep(PAUSE_MS);
    games.push(lastGame(session, summary, view, subject));
  }
  return games;
}

export async function homeOf(session: Session, view: PlayerView): Promise<Home> {
  const counts = countGames(session.library, counted(view));
  const { illustrator, subject, recent, ...pending } = await loadOutlook(session, view);
  const [outlook, games] = await Promise.all([pending.outlook, lastGames(session, view, subject)]);
  const { isReader } = subject;
  const { focus, habit } = prioritiesOf(outlook, illustrator);
  const { summary, dropped, families } = outlook.costs;
  return {
    player: view.player.name,
    isReader,
    counts,
    computerGames: computerGamesLeftOut(session.library, view),
    recent,
    lastGames: games,
    costs: {
      summary,
      dropped,
      families: families.map(({ cause, title, points, share, rank }) => ({ cause, title, points, share, rank })),
    },
    focus,
    habit,
    beaten: beatenLately(outlook, illustrator),
    goingWell: goingWell(outlook, personOf({ player: view.player.name, isReader })),
    winsThrown: winsThrown(outlook),
  };
}
