import type { Chess } from 'chessops/chess';
import type { Color } from '../../chess/game.ts';
import { listOf } from '../../wording.ts';
import { besiegersOf } from '../activity.ts';
import { movesOf, type Ply } from '../ply.ts';
import { excess, isCheck, upTo } from './contrast.ts';

interface Side {
  moves: readonly Ply[];
  outcome: Chess;
}

const LEAST_BESIEGERS = 2;

/** How one line attacks the king of `color` where the other does not: by checks, or by bringing up pieces. */
export function huntIn(
  line: readonly Ply[],
  here: Side,
  there: Side,
  color: Color,
): { text: string; shown: Ply[] } | undefined {
  const checks = here.moves.filter(isCheck);
  const [first] = line;
  if (excess(here.moves, there.moves, isCheck) > 0 && checks.length > 1) {
    const shown = upTo(line, checks[1]);
    return { text: `${movesOf(shown)} gives one check after another`, shown };
  }
  const besiegers = besiegersOf(here.outcome, color).length;
  const hasQueen = here.outcome.board.queen.diff(here.outcome.board[color]).nonEmpty();
  const more = besiegers - besiegersOf(there.outcome, color).length + excess(here.moves, there.moves, isCheck);
  const peak = here.moves.find(({ after }) => besiegersOf(after, color).length >= besiegers);
  if (hasQueen && peak && besiegers >= LEAST_BESIEGERS && more >= LEAST_BESIEGERS) {
    const roles = new Set(besiegersOf(peak.after, color).map((square) => peak.after.board.getRole(square)));
    const pieces = [...roles].map((role) => {
      const many =
        besiegersOf(peak.after, color).filter((square) => peak.after.board.getRole(square) === role).length > 1;
      return `the ${role}${many ? 's' : ''}`;
    });
    const shown = upTo(line, peak);
    return { text: `after ${movesOf(shown)}, ${listOf(pieces)} bear down on it`, shown };
  }
  const flight = line[1];
  const drivesKing =
    first && isCheck(first) && flight?.role === 'king' && !flight.captured && !there.moves.some(isCheck);
  return drivesKing
    ? { text: `${movesOf([first, flight])} drives it from its square`, shown: [first, flight] }
    : undefined;
}
