import type { Outcome } from '../../chess/game.ts';

export const TREE_LISTS = 'tree/';

/** The games that reached a position, or with `uci` those that went on with that move. */
export const listIdOf = (fen: string, uci = 'any'): string => `${TREE_LISTS}${fen.replaceAll('/', '_')}/${uci}`;

/** `errors` are those in which the player's move there was one; `ended` those that went no further. */
export type Part = Outcome | 'errors' | 'ended';

export const partOfList = (list: string, part: Part): string => `${list}/${part}`;
