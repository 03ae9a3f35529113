import { Chess } from 'chess.js';

/** The main line as chess.js reads it, in SAN. Throws where it refuses the game. */
export function movesInChessJs(pgn) {
  const chess = new Chess();
  chess.loadPgn(pgn, { strict: true });
  return chess.history();
}

/** chess.js takes one game at a time. */
export const eachGameIn = (pgn) => pgn.split(/(?<=\n\n)(?=\[Event ")/);
