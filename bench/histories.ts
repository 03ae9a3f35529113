import { looseHistoryOf } from '../src/app/coaching/loose-patterns.ts';
import type { AnalysedGame } from '../src/chess/evaluation.ts';
import { profileOf } from '../src/coaching/profile/profile.ts';
import type { History, HistoryGame } from '../src/history/history.ts';
import { Lists } from '../src/history/lists.ts';
import { playedIn } from '../src/history/sides.ts';

/** Without a name, of whoever has most of the games. */
export const historyOfGames = (games: readonly AnalysedGame[], name?: string): History =>
  looseHistoryOf(games, { name, scale: 'centipawn' }).history;

export const profileIn = (history: History, games: HistoryGame[] = history.games) =>
  profileOf(playedIn({ ...history, games }, new Lists()));

/** The older first. */
export const halvesOf = ({ games }: History): HistoryGame[][] => [
  games.slice(0, games.length >> 1),
  games.slice(games.length >> 1),
];
