import type { Color } from '../../chess/game.ts';
import { phaseOf } from '../../chess/phase.ts';
import { legalMoves } from '../../chess/position.ts';
import { listOf, plural } from '../../wording.ts';
import { besiegersOf } from '../activity.ts';
import { gainOf, isEnPrise } from '../exchange.ts';
import { distance } from '../pawns.ts';
import { makePly, movesOf, type Ply } from '../ply.ts';
import { excess, isAmong, isCheck, type Telling, upTo } from './contrast.ts';

const LEAST_BESIEGERS = 2;

/** A check that is only the first half of a trade attacks nothing. */
export const isRealCheck = (ply: Ply): boolean =>
  isCheck(ply) && !(ply.captured === ply.role && isEnPrise(ply.after, ply.move.to));

function checksIn(line: readonly Ply[], here: readonly Ply[], there: readonly Ply[]): Telling | undefined {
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

/** The line's first or second move brings one more piece at the king, and the other line has fewer there. */
function siegeIn(line: readonly Ply[], here: readonly Ply[], there: readonly Ply[], color: Color): Telling | undefined {
  const besiegers = ({ after }: Ply) => besiegersOf(after, color);
  const arrival = here.slice(0, 2).find((ply) => {
    const comesUp = besiegers(ply).includes(ply.move.to) && !besiegersOf(ply.before, color).includes(ply.move.from);
    return (
      comesUp && besiegers(ply).length >= LEAST_BESIEGERS && !isEnPrise(ply.after, ply.move.to) && !isAmong(ply, there)
    );
  });
  if (!arrival || phaseOf(arrival.after) === 'endgame') return undefined;
  const roles = besiegers(arrival).flatMap((square) => arrival.after.board.getRole(square) ?? []);
  const elsewhere = Math.max(0, ...there.map((ply) => besiegers(ply).length));
  if (!roles.includes('queen') || roles.length <= elsewhere) return undefined;
  const pieces = [...new Set(roles)].map(
    (role) => `the ${roles.indexOf(role) === roles.lastIndexOf(role) ? role : plural(role)}`,
  );
  const shown = upTo(line, arrival);
  return { text: `after ${movesOf(shown)}, ${listOf(pieces)} aim at the squares around it`, shown };
}

/** How one line attacks the king of `color` where the other does not. `here` and `there` are the attacker's moves. */
export const huntIn = (
  line: readonly Ply[],
  here: readonly Ply[],
  there: readonly Ply[],
  color: Color,
): Telling | undefined => checksIn(line, here, there) ?? siegeIn(line, here, there, color);
