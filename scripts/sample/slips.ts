// The errors that are planted. Each is chosen among the moves that the engine has scored.

import { gainOf, isEnPrise } from '../../src/explain/exchange.ts';
import { type Ply, takesPiece } from '../../src/explain/ply.ts';
import type { Range } from './chance.ts';

export interface Option {
  ply: Ply;
  /** From the mover's view. A mate is beyond any other score. */
  cp: number;
}

export interface Slip {
  /** Asked first, since scoring every legal move is slow. */
  isDue: (best: Option) => boolean;
  fits: (option: Option, best: Option) => boolean;
}

const PLAYABLE_CP = -200;
const LOST_CP = -250;
/** Well past +5, so that another search agrees. */
const WON_CP = 560;
const MATED_CP = -100_000;
const PIECE_CP = 300;

/** A piece can be won by taking it, and the move did not take one in exchange. */
function hangsPiece({ ply }: Option): boolean {
  const { before, after } = ply;
  const pieces = [...after.board[before.turn].diff(after.board.pawn)];
  return gainOf(ply) < -1 || (!takesPiece(ply) && pieces.some((square) => isEnPrise(after, square)));
}

const isPlayable = ({ cp }: Option): boolean => cp > PLAYABLE_CP;

/** An error that is short of hanging a piece, so that the plots alone say how often that happens. */
export function isLapse(option: Option, best: Option, [least, most]: Range): boolean {
  const loss = best.cp - option.cp;
  return loss >= least && loss <= most && !hangsPiece(option);
}

export const SLIPS = {
  hangPiece: {
    isDue: isPlayable,
    fits: (option, best) => option.cp < Math.min(LOST_CP, best.cp - PIECE_CP) && hangsPiece(option),
  },
  allowMate: {
    isDue: isPlayable,
    fits: (option) => option.cp < MATED_CP,
  },
  missPiece: {
    isDue: ({ ply, cp }) => takesPiece(ply) && cp > PIECE_CP,
    fits: (option, best) => option.cp < Math.min(0, best.cp - PIECE_CP) && !hangsPiece(option),
  },
  throwWin: {
    isDue: ({ cp }) => cp >= WON_CP,
    fits: (option) => option.cp < LOST_CP && (option.cp < MATED_CP || !hangsPiece(option)),
  },
} satisfies Record<string, Slip>;
