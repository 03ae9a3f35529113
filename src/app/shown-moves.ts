import { epdOf, startPosition } from '../chess/position.ts';
import { type MoveRef, showMove } from '../patterns/positions.ts';
import { loadAnalysis } from '../store/analyses.ts';
import { findGame } from '../store/games.ts';
import type { Library } from '../store/library.ts';

export function openGame(library: Library, id: string) {
  const game = findGame(library, id);
  const analysis = game && loadAnalysis(library, game);
  return game && analysis && { game, analysis };
}

/** Moves of games that have since been deleted are passed over. */
export function* shownMoves(library: Library, refs: readonly MoveRef[]) {
  for (const ref of refs) {
    const opened = openGame(library, ref.gameId);
    if (opened && ref.ply < opened.game.moves.length) yield { shown: showMove(opened, ref), ...opened };
  }
}

/** One move to a position, with the position's EPD as its id. */
export function* distinctErrors(library: Library, refs: readonly MoveRef[]) {
  const positions = new Set<string>();
  for (const move of shownMoves(library, refs)) {
    const id = epdOf(startPosition(move.shown.fen));
    if (!positions.has(id)) yield { id, ...move };
    positions.add(id);
  }
}
