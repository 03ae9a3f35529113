import type { Chess } from 'chessops/chess';
import type { NormalMove } from 'chessops/types';
import { makeUci } from 'chessops/util';
import { startPosition } from '../../../src/chess/position.ts';
import { type MoveFault, readLine } from '../../../src/pgn/moves.ts';

function read(position: Chess, word: string): NormalMove[] | MoveFault {
  const line = readLine(position, [word]);
  return line.fault ?? line.moves;
}

const firstOf = (reading: NormalMove[] | MoveFault) => (typeof reading === 'string' ? undefined : reading[0]);

/** In UCI. A promotion that names no piece comes back without one, for the player to be asked. */
export function readTypedMove(fen: string, text: string): { uci: string } | { fault: string } {
  const [position, word] = [startPosition(fen), text.trim().replace(/[+#]$/, '')];
  const reading = read(position, word);
  const [move, promotion] = [firstOf(reading), firstOf(read(position, `${word}=Q`))];
  // Where a bishop can take there too, "bxa8" is the pawn and "Bxa8" the bishop.
  if (promotion?.promotion && (!move || word.startsWith('b'))) return { uci: makeUci(promotion).slice(0, 4) };
  if (move) return { uci: makeUci(move) };
  return { fault: reading === 'ambiguous' ? 'More than one piece can do that.' : 'That is not a legal move here.' };
}
