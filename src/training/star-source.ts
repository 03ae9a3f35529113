import type { Chess } from 'chessops/chess';
import type { Game } from '../chess/game.ts';
import { legalLine } from '../chess/notation.ts';
import { epdOf, positionAt } from '../chess/position.ts';
import type { GamePlace, StarSource } from './lesson.ts';

/** Where a position lies in a game, or beside it. A line that does not lead to it counts as unknown. */
export function placeIn(
  game: Game,
  position: Chess,
  { ply: asked, line = [] }: GamePlace,
): Pick<StarSource, 'ply' | 'played' | 'sideLine'> {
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
