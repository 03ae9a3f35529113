import type { Chess } from 'chessops/chess';
import type { Game } from '../chess/game.ts';
import { legalLine } from '../chess/notation.ts';
import { epdOf, positionAt, positionsOf, startPosition } from '../chess/position.ts';
import type { GamePlace, StarSource } from './lesson.ts';

export type StarPlace = Pick<StarSource, 'ply' | 'played' | 'sideLine'>;

/** Where a position lies in a game, or beside it. A line that does not lead to it counts as unknown. */
export function placeIn(game: Game, position: Chess, { ply: asked, line = [] }: Omit<GamePlace, 'gameId'>): StarPlace {
  const root = Math.min(asked, game.moves.length);
  const moves = [...game.moves.slice(0, root), ...legalLine(positionAt(game, root), line)];
  const isReachedBy = (way: string[], plies: number) =>
    epdOf(positionAt({ fen: game.fen, moves: way }, plies)) === epdOf(position);
  // A side line may have come back to the game by another order of moves.
  const ply = [moves.length, root].find((plies) => plies <= game.moves.length && isReachedBy(game.moves, plies));
  if (ply !== undefined) return { ply, played: game.moves[ply] ?? null };
  if (!isReachedBy(moves, moves.length)) return { ply: root, played: null, sideLine: [] };
  const leaves = moves.findIndex((move, index) => move !== game.moves[index]);
  return { ply: leaves, played: null, sideLine: moves.slice(leaves) };
}

/** The place of a star in a game that has changed. Its old moves are among the `lines`: the game's own, and its variations. */
export function placeAgain(game: Game, lines: readonly string[][], fen: string, old: StarPlace): StarPlace {
  const position = startPosition(fen);
  const epd = epdOf(position);
  const pliesOn = (line: string[]) =>
    positionsOf({ fen: game.fen, moves: line }).flatMap((each, ply) => (epdOf(each) === epd ? ply : []));
  const start = startPosition(game.fen);
  const oldWays = lines.map((line) => legalLine(start, [...line.slice(0, old.ply), ...(old.sideLine ?? [])]));
  const oldWay = oldWays.find((way) => pliesOn(way).includes(way.length));
  const onGame = pliesOn(game.moves);
  // A line of the star's own that repeats a position of the game stays a line.
  const ply = onGame.includes(old.ply) ? old.ply : old.sideLine && oldWay ? undefined : onGame[0];
  if (ply !== undefined) return placeIn(game, position, { ply });
  const way = oldWay ?? lines.flatMap((line) => pliesOn(line).map((plies) => line.slice(0, plies)))[0];
  return placeIn(game, position, way ? { ply: 0, line: way } : { ply: old.ply });
}
