import { allGamesOf, type PlayerView } from '../choices/view.ts';
import type { History } from '../patterns/history.ts';
import { Illustrator } from '../patterns/illustrator.ts';
import type { Outlook } from '../patterns/outlook.ts';
import type { Goal } from '../patterns/progress/goals.ts';
import { RECENT_GAMES } from '../patterns/progress/proposals.ts';
import { loadGoals } from '../store/goals.ts';
import { countGames } from '../store/listing.ts';
import { loadHistory } from './history.ts';
import { gameOpener } from './open-games.ts';
import type { Session } from './session.ts';

/** Goals and the home page are about all of a player's games, so they take no filter. */
export type WholeView = Pick<PlayerView, 'player' | 'scale'>;

const historyIn = async ({ library }: Session, { player, scale }: WholeView, last?: number): Promise<History> =>
  (await loadHistory(library, { player, scale, filter: { last } })).history;

export async function judgedGoals(session: Session, view: WholeView): Promise<Goal[]> {
  const goals = loadGoals(session.library, view.player);
  return goals.length === 0 ? [] : session.host.runJob('goals', { history: await historyIn(session, view), goals });
}

export interface LoadedOutlook {
  outlook: Outlook;
  illustrator: Illustrator;
  isReader: boolean;
  /** The analysed games among the recent ones, and the filter that gives those. It is null where they are all. */
  recent: { games: number; last: number | null };
}

export async function loadOutlook(session: Session, view: WholeView): Promise<LoadedOutlook> {
  const { library, host } = session;
  const last = countGames(library, allGamesOf(view.player)).games > RECENT_GAMES ? RECENT_GAMES : null;
  const history = await historyIn(session, view);
  const recent = last ? await historyIn(session, view, last) : history;
  const [ofAll, ofRecent] = [
    gameOpener(session, view.player, history.evaluator),
    gameOpener(session, view.player, recent.evaluator),
  ];
  const recentIds = new Set(recent.games.map(({ id }) => id));
  return {
    outlook: await host.runJob('outlook', { history, recent, goals: loadGoals(library, view.player) }),
    illustrator: new Illustrator(history, (id) => (recentIds.has(id) ? ofRecent(id) : ofAll(id))),
    isReader: history.isReader,
    recent: { games: recent.games.length, last },
  };
}
