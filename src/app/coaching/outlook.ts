import { counted, type PlayerView, unfiltered } from '../../choices/view.ts';
import { RECENT_GAMES } from '../../coaching/aims.ts';
import type { Goal } from '../../coaching/goals.ts';
import { Illustrator } from '../../coaching/illustrator.ts';
import type { Outlook } from '../../coaching/outlook.ts';
import type { History } from '../../history/history.ts';
import type { OpenGame } from '../../history/moments.ts';
import { loadGoals } from '../../store/goals.ts';
import { countGames } from '../../store/listing.ts';
import { subjectFor } from '../players/players.ts';
import type { Subject } from '../players/subject.ts';
import type { Session } from '../session.ts';
import { gameOpener, loadHistory } from './history.ts';

export interface LoadedOutlook {
  /** It is worked out in another thread, so the caller can do more meanwhile. */
  outlook: Promise<Outlook>;
  illustrator: Illustrator;
  subject: Subject;
  /** The analysed games among the recent ones, and the filter that gives those. It is null where they are all. */
  recent: { games: number; last: number | null };
}

/** Goals and Today are about all of a player's games, so they take no filter but that on computers. */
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

/** The same of just the games in view. `goals` keep their verdicts, whose evidence no filter may choose. */
export async function outlookInView(session: Session, history: History, view: PlayerView, goals: Goal[]) {
  const outlook = await session.host.runJob('outlook', { history, recent: history, goals });
  const illustrator = new Illustrator(history, gameOpener(session, view.player, history.evaluator));
  return { outlook: { ...outlook, goals }, illustrator };
}
