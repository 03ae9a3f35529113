// The ids of the tree's lists. Pages make them too, and must not load the names of openings for it.
import type { Outcome } from '../chess/game.ts';

export const TREE_LISTS = 'tree/';

/** The games that reached a position, or with `uci` those that went on with that move. */
export const treeListId = (fen: string, uci = 'any'): string => `${TREE_LISTS}${fen.replaceAll('/', '_')}/${uci}`;

/** `errors` are those in which the player's move there was one; `ended` those that went no further. */
export type TreeListPart = Outcome | 'errors' | 'ended';

export const partOfList = (list: string, part: TreeListPart): string => `${list}/${part}`;
