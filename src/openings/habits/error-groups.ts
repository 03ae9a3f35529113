import { at } from '../../at.ts';
import type { Scale } from '../../grading/labels.ts';
import { DigestMoves, FIRST_ERROR } from '../../history/digest-moves.ts';
import type { Choices, HistoryGame } from '../../history/history.ts';
import type { MoveRef } from '../../history/lists.ts';

/** One of the player's moves. */
export interface OwnMove extends MoveRef {
  /** Its game's index in the history. */
  game: number;
  moves: DigestMoves;
}

/** What habits are found in: a history, or the analysed games of a tree. */
export interface PlayedGames {
  games: readonly Pick<HistoryGame, 'id' | 'color' | 'playedAt' | 'moves'>[];
  scale: Scale;
  /** Only so many plies of each game are looked at. By default all are. */
  plies?: number;
  /** Without them, as for an opponent, no move counts as chosen. */
  choices?: Choices;
}

/** Newest game first. Those made when the game was decided are left out, unless they are asked for. */
export function forEachOwnMove(
  { games, scale, plies = Number.POSITIVE_INFINITY }: PlayedGames,
  visit: (moves: DigestMoves, ply: number, game: number) => void,
  { withDecided = false } = {},
): void {
  for (let game = games.length - 1; game >= 0; game--) {
    const { color, moves: bytes } = at(games, game);
    const moves = new DigestMoves(bytes, scale);
    for (let ply = moves.firstPlyOf(color), end = Math.min(plies, moves.length); ply < end; ply += 2)
      if (withDecided || !moves.isDecided(ply)) visit(moves, ply, game);
  }
}

/** The player's undecided errors, those of one position and move together, newest first. */
export function errorGroups(history: PlayedGames): OwnMove[][] {
  const groups = new Map<number, OwnMove[]>();
  forEachOwnMove(history, (moves, ply, game) => {
    if (moves.label(ply) < FIRST_ERROR) return;
    const key = moves.key(ply);
    const group = groups.get(key);
    const error = { gameId: at(history.games, game).id, ply, game, moves };
    if (!group) groups.set(key, [error]);
    else if (group.at(-1)?.game !== game) group.push(error);
  });
  // A move that passes more often than not sits on the line between two labels, and is no habit to break.
  const passes = new Map<number, number>();
  groups.forEach((group, key) => {
    if (group.length > 1) passes.set(key, 0);
  });
  forEachOwnMove(history, (moves, ply) => {
    const passed = moves.label(ply) < FIRST_ERROR ? passes.get(moves.key(ply)) : undefined;
    if (passed !== undefined) passes.set(moves.key(ply), passed + 1);
  });
  passes.forEach((passed, key) => {
    if (passed >= (groups.get(key)?.length ?? 0)) groups.delete(key);
  });
  return [...groups.values()];
}

export const costOf = (group: readonly OwnMove[]): number =>
  group.reduce((total, { moves, ply }) => total + moves.penalty(ply), 0);

/** The middle one by loss, since labels and losses vary a little from game to game. */
export const typicalOf = (group: readonly OwnMove[]): OwnMove =>
  at(
    group.toSorted((a, b) => a.moves.loss(a.ply) - b.moves.loss(b.ply)),
    (group.length - 1) >> 1,
  );

export const labelCodeOf = ({ moves, ply }: OwnMove): number => moves.label(ply);
