import { counted, type PlayerView, unfiltered } from '../choices/view.ts';
import { Illustrator, type OpenGame } from '../patterns/illustrator.ts';
import type { Outlook } from '../patterns/outlook.ts';
import type { Goal } from '../patterns/progress/goals.ts';
import { RECENT_GAMES } from '../patterns/progress/proposals.ts';
import { loadGoals } from '../store/goals.ts';
import { countGames } from '../store/listing.ts';
import { loadHistory } from './history.ts';
import { gameOpener } from './open-games.ts';
import { subjectFor } from './players.ts';
import type { Session } from './session.ts';
import type { Subject } from './teller.ts';

export async function judgedGoals(session: Session, view: PlayerView): Promise<Goal[]> {
  const goals = loadGoals(session.library, view.player);
  if (goals.length === 0) return [];
  const { history } = await loadHistory(session.library, unfiltered(view));
  return session.host.runJob('goals', { history, goals });
}

export interface LoadedOutlook {
  /** It is worked out in another thread, so the caller can do more meanwhile. */
  outlook: Promise<Outlook>;
  illustrator: Illustrator;
  subject: Subject;
  /** The analysed games among the recent ones, and the filter that gives those. It is null where they are all. */
  recent: { games: number; last: number | null };
}

/** Goals and the home page are about all of a player's games, so they take no filter but that on computers. */
export async function loadOutlook(session: Session, asked: PlayerView): Promise<LoadedOutlook> {
  const view = counted(unfiltered(asked));
  const { player, filter } = view;
  const { library, host } = session;
  const subject = subjectFor(library, player);
  const historyOf = async (last?: number) =>
    (await loadHistory(library, { ...view, filter: { ...filter, last } }, subject)).history;
  const last = countGames(library, view).games > RECENT_GAMES ? RECENT_GAMES : null;
  const history = await historyOf();
  const recent = last ? await historyOf(last) : history;
  // The two may have different main evaluators.
  const recentIds = new Set(recent.games.map(({ id }) => id));
  const open: OpenGame = (id) => gameOpener(session, player, (recentIds.has(id) ? recent : history).evaluator)(id);
  return {
    outlook: host.runJob('outlook', { history, recent, goals: loadGoals(library, player) }),
    illustrator: new Illustrator(history, open),
    subject,
    recent: { games: recent.games.length, last },
  };
}
