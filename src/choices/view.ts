import type { Scale } from '../grading/labels.ts';
import type { GameFilter } from './filters.ts';

export interface Whose {
  name: string;
  /** The keys of all the names that the player goes by. */
  keys: readonly string[];
}

/** What is being looked at. A face fills in every default, and nothing below it has any. */
export interface View {
  /** Null for everybody's games, where colour and result do not apply. */
  player: Whose | null;
  filter: GameFilter & { ids?: readonly string[] };
  scale: Scale;
}

export interface PlayerView extends View {
  player: Whose;
  /** The setting of that name. */
  step?: number;
}

/** The games of a view, for what shows no grade. */
export type Selection = Pick<View, 'player' | 'filter'>;

export const allGamesOf = (player: Whose | null): Selection => ({ player, filter: {} });
export const EVERY_GAME = allGamesOf(null);

/** The games that figures are made from. Those against computers say little about a player, and count only if asked for. */
export const counted = <Some extends Selection>(view: Some): Some => ({
  ...view,
  filter: { ...view.filter, computers: view.filter.computers ?? 'exclude' },
});

/** For goals and practice, whose evidence no other filter may choose. */
export const unfiltered = <Some extends Selection>(view: Some): Some => ({
  ...view,
  filter: { computers: view.filter.computers },
});

export const SORTS = ['date', 'accuracy', 'length', 'opponent', 'opening', 'added'] as const;
export type Sort = (typeof SORTS)[number];

/** A stretch of a sorted list. Without a `limit`, all the rest. */
export interface Page {
  sort: Sort;
  ascending: boolean;
  offset: number;
  limit?: number;
}

export const NEWEST_FIRST: Page = { sort: 'date', ascending: false, offset: 0 };
