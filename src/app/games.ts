import { at } from '../at.ts';
import type { GameSummary } from '../chess/game-summary.ts';
import { NEWEST_FIRST, type Page, type Selection, type View } from '../choices/view.ts';
import { type Review, reviewGame } from '../explain/review.ts';
import { loadAnalysis } from '../store/analyses.ts';
import { deleteGames, loadGame } from '../store/games.ts';
import { countGames, type GameCounts, listGames } from '../store/listing.ts';
import type { Session } from './session.ts';

export const gameCounts = ({ library }: Session, selection: Selection): GameCounts => countGames(library, selection);

export const gameList = ({ library, say }: Session, view: View, page: Page): GameSummary[] =>
  listGames(library, view, page).map((game) => ({ ...game, failure: game.failure && say(game.failure) }));

/** From the side of the view's player, if they played in it. */
export function openGame(session: Session, view: View, id: string): { summary: GameSummary; review: Review | null } {
  const { library } = session;
  return library.snapshot(() => {
    const game = loadGame(library, id);
    const analysis = loadAnalysis(library, game);
    const seenBy = (player: View['player']) =>
      gameList(session, { ...view, player, filter: { ids: [id] } }, NEWEST_FIRST);
    return {
      summary: seenBy(view.player)[0] ?? at(seenBy(null), 0),
      review: analysis ? reviewGame(game, analysis, view.scale) : null,
    };
  });
}

export const removeGames = ({ library }: Session, ids: readonly string[]): Promise<number> =>
  library.write(() => deleteGames(library, ids));
