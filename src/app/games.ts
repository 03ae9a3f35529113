import type { GameSummary } from '../chess/game-summary.ts';
import type { Page, Selection, View } from '../choices/view.ts';
import { deleteGames } from '../store/games.ts';
import { countGames, type GameCounts, listGames } from '../store/listing.ts';
import { followDeletion } from './following.ts';
import type { Session } from './session.ts';
import type { Asked, Workspace } from './workspace.ts';

export const gameCounts = ({ library }: Session, selection: Selection): GameCounts => countGames(library, selection);

export const gameList = ({ library, say }: Session, view: View, page: Page): GameSummary[] =>
  listGames(library, view, page).map((game) => ({ ...game, failure: game.failure && say(game.failure) }));

export const removeGames = ({ library }: Session, ids: readonly string[]): Promise<number> =>
  library.write(() => {
    const deleted = deleteGames(library, ids);
    followDeletion(library, deleted);
    return deleted.length;
  });

/** The games that a page asks for. With a `list`, the filters say how it was counted, and do not narrow it again. */
export async function gamesAsked(
  workspace: Workspace,
  { list, ...asked }: Asked & { list?: string },
): Promise<{ view: View; title?: string }> {
  if (list === undefined) return { view: await workspace.view(asked) };
  const counted = await workspace.playerView(asked);
  const { title, ids } = await workspace.gamesOfList(counted, list);
  return { view: { ...counted, filter: { ids } }, title };
}
