import { makeUci } from 'chessops/util';
import { startPosition } from '../../src/chess/position.ts';
import { readLine } from '../../src/pgn/moves.ts';

/** In UCI. A promotion that names no piece comes back without one, for the player to be asked. */
export function readTypedMove(fen: string, text: string): { uci: string } | { fault: string } {
  const read = (word: string) => readLine(startPosition(fen), [word]);
  const word = text.trim().replace(/[+#]$/, '');
  const [asTyped, asPromotion] = [read(word), read(`${word}=Q`)];
  const [move] = 'moves' in asTyped ? asTyped.moves : [];
  const [promotion] = 'moves' in asPromotion ? asPromotion.moves : [];
  // Where a bishop can take there too, "bxa8" is the pawn and "Bxa8" the bishop.
  if (promotion?.promotion && (!move || word.startsWith('b'))) return { uci: makeUci(promotion).slice(0, 4) };
  if (move) return { uci: makeUci(move) };
  const isAmbiguous = 'fault' in asTyped && asTyped.fault === 'ambiguous';
  return { fault: isAmbiguous ? 'More than one piece can do that.' : 'That is not a legal move here.' };
}
