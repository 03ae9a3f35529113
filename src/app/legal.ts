// Positions and moves that come from a user. Each is refused unless it is legal, and given back in our own spelling.

import type { Chess } from 'chessops/chess';
import { makeUci } from 'chessops/util';
import { legalLine } from '../chess/notation.ts';
import { fenOf, legalMove, parsePosition } from '../chess/position.ts';
import type { Spot } from '../practice/card.ts';
import { Problem } from '../problem.ts';

export function requirePosition(fen: string): Chess {
  const position = parsePosition(fen);
  if ('fault' in position) throw new Problem({ code: 'unusablePosition', detail: position.fault });
  return position;
}

export function requireMove(position: Chess, uci: string): string {
  const move = legalMove(position, uci);
  if (!move) throw new Problem({ code: 'illegalTry' });
  return makeUci(move);
}

export function requireLine({ fen, moves }: Spot): Spot {
  const position = requirePosition(fen);
  const played = legalLine(position, moves);
  if (played.length < moves.length) throw new Problem({ code: 'illegalLine' });
  return { fen: fenOf(position), moves: played };
}
