// The ids of the tree's lists. Pages make them too, and must not load the names of openings for it.
import type { Outcome } from '../chess/game.ts';

export const TREE_LISTS = 'tree/';

/** The games that reached a position, or with `uci` those that went on with that move. */
export const treeListId = (fen: string, uci = 'any'): string => `${TREE_LISTS}${fen.replaceAll('/', '_')}/${uci}`;

/** In `errors` the player's move there was one, and in `left` it left their repertoire. Those in `ended` went no further. */
export type TreeListPart = Outcome | 'errors' | 'left' | 'ended';

export const partOfList = (list: string, part: TreeListPart): string => `${list}/${part}`;

export const leftListId = (fen: string): string => partOfList(treeListId(fen), 'left');
