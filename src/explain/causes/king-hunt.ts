import { legalMoves } from '../../chess/position.ts';
import { gainOf, isEnPrise } from '../exchange.ts';
import { distance } from '../pawns.ts';
import { makePly, movesOf, type Ply } from '../ply.ts';
import { excess, isCheck, type ToldLine, upTo } from './contrast.ts';

/** A check that is only the first half of a trade attacks nothing. */
export const isRealCheck = (ply: Ply): boolean =>
  isCheck(ply) && !(ply.captured === ply.role && isEnPrise(ply.after, ply.move.to));

/** How one line attacks the king where the other does not. `here` and `there` are the attacker's moves in each. */
export function huntIn(line: readonly Ply[], here: readonly Ply[], there: readonly Ply[]): ToldLine | undefined {
  const [first, flight] = line;
  if (!first || excess(here, there, isRealCheck) <= 0) return undefined;
  const run = here.findIndex((ply, index) => isRealCheck(ply) && here.slice(index + 1, index + 2).some(isRealCheck));
  // Minor pieces alone may chase a king, but that is seldom the point.
  if (run >= 0 && here.slice(run, run + 2).some(({ role }) => role === 'queen' || role === 'rook')) {
    const shown = upTo(line, here[run + 1]);
    return { text: `${movesOf(shown)} hits it with one check after another`, shown };
  }
  if (!isRealCheck(first) || flight?.role !== 'king' || there.some(isCheck)) return undefined;
  const { before } = flight;
  const hasOtherAnswer = legalMoves(before).some(
    (move) => move.from !== flight.move.from && gainOf(makePly(before, move)) >= 0,
  );
  const losesCastling = !hasOtherAnswer && before.castles.castlingRights.intersects(before.board[before.turn]);
  if (flight.captured) return { text: `${movesOf([first, flight])} drags it into the open`, shown: [first, flight] };
  const fate = losesCastling
    ? 'forces it to move, so that it can never castle'
    : first.captured === 'pawn' && 'takes a pawn from its cover, with check';
  const isCover = losesCastling || distance(first.move.to, flight.move.from) === 1;
  return fate && isCover ? { text: `${movesOf([first])} ${fate}`, shown: [first, flight] } : undefined;
}
