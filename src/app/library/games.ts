import type { GameSummary } from '../../chess/game-summary.ts';
import type { Page, Selection, View } from '../../choices/view.ts';
import { deleteGames } from '../../store/games.ts';
import { countGames, type GameCounts, listGames } from '../../store/listing.ts';
import type { Session } from '../session.ts';
import { dropOldSummaries } from '../summaries.ts';
import { followDeletion } from './following.ts';

export const gameCounts = ({ library }: Session, selection: Selection): GameCounts => countGames(library, selection);

export const gameList = ({ library, say }: Session, view: View, page: Page): GameSummary[] =>
  listGames(library, view, page).map((game) => ({ ...game, failure: game.failure && say(game.failure) }));

export async function removeGames(session: Session, ids: readonly string[]): Promise<number> {
  const { library } = session;
  const { length } = await library.write(() => {
    const deleted = deleteGames(library, ids);
    followDeletion(library, deleted);
    return deleted;
  });
  dropOldSummaries(session);
  return length;
}
