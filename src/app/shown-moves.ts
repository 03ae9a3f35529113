import { epdOf, startPosition } from '../chess/position.ts';
import { type MoveRef, type ShownMove, showMove } from '../patterns/positions.ts';
import type { Library } from '../store/library.ts';
import { findAnalysed } from './analyses.ts';
import type { Session } from './session.ts';

/** Moves of games that have since been deleted are passed over. */
function* inTheirGames(library: Library, refs: readonly MoveRef[]) {
  for (const ref of refs) {
    const analysed = findAnalysed(library, ref.gameId);
    if (analysed && ref.ply < analysed.game.moves.length) yield { shown: showMove(analysed, ref), ...analysed };
  }
}

export const shownMoves = ({ library }: Session, refs: readonly MoveRef[]): ShownMove[] =>
  Array.from(inTheirGames(library, refs), ({ shown }) => shown);

/** One move to a position. */
export function* distinctErrors(library: Library, refs: readonly MoveRef[]) {
  const positions = new Set<string>();
  for (const move of inTheirGames(library, refs)) {
    const epd = epdOf(startPosition(move.shown.fen));
    if (!positions.has(epd)) yield { epd, ...move };
    positions.add(epd);
  }
}
