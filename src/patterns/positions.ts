import { at } from '../at.ts';
import { type AnalysedGame, bestLineAt } from '../chess/evaluation.ts';
import type { Color } from '../chess/game.ts';
import { sanOf, turnOf } from '../chess/notation.ts';
import { fenOf, positionAt } from '../chess/position.ts';

export interface MoveRef {
  gameId: string;
  /** The move's index in its game, from 0. */
  ply: number;
}

/** Drops whatever else is known of a move. */
export const refOf = ({ gameId, ply }: MoveRef): MoveRef => ({ gameId, ply });

/** For sets of moves. */
export const refKey = ({ gameId, ply }: MoveRef): string => `${gameId} ${ply}`;

export interface ShownMove extends MoveRef {
  /** The position before the move. */
  fen: string;
  number: number;
  color: Color;
  san: string;
  uci: string;
  best: string | null;
  bestUci: string | null;
  opponent: string;
}

export function showMove({ game, analysis }: AnalysedGame, { gameId, ply }: MoveRef): ShownMove {
  const position = positionAt(game, ply);
  const uci = at(game.moves, ply);
  const bestUci = bestLineAt(analysis, ply)[0] ?? null;
  return {
    gameId,
    ply,
    fen: fenOf(position),
    ...turnOf(position),
    san: sanOf(position, uci),
    uci,
    best: bestUci && sanOf(position, bestUci),
    bestUci,
    opponent: position.turn === 'white' ? game.black : game.white,
  };
}
