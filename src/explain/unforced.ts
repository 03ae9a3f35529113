// A short search's line can win something only because the defence in it is poor. These are the plain signs of that.

import type { Chess } from 'chessops/chess';
import { afterMove } from '../chess/position.ts';
import { VALUES } from './board.ts';
import { exchangeOn, gainOf, isEnPrise, newTargets } from './exchange.ts';
import { mateInOne } from './ideas.ts';
import { isLeftUntaken, LEAST_PIECE_GAIN, type PlayOut } from './play-out.ts';
import { everyOther, isForcing, takesPiece, worthOf } from './ply.ts';

/** The defender throws away a piece that nothing threatened. It may have to, but the line does not show why. */
function isGivenFreely({ plies }: PlayOut): boolean {
  const [gift, capture] = plies.slice(-2);
  if (!gift || capture?.move.to !== gift.move.to || gift.role === 'pawn' || gift.before.isCheck()) return false;
  return plies.at(-3)?.move.to !== gift.move.to && !isEnPrise(gift.before, gift.move.from) && gainOf(gift) < 0;
}

const mostToWin = (position: Chess): number =>
  Math.max(
    0,
    ...[...position.board.occupied.diff(position.board[position.turn]).diff(position.board.king)].map((square) =>
      exchangeOn(position, square),
    ),
  );

/** The piece that falls was under attack, and could have stepped away at much less cost. */
function couldHaveFled({ plies }: PlayOut): boolean {
  const [defence, capture] = plies.slice(-2);
  if (!defence || !takesPiece(capture) || worthOf(defence) > VALUES.pawn || defence.move.to === capture.move.to)
    return false;
  const [{ before }, from] = [defence, capture.move.to];
  if (!isEnPrise(before, from)) return false;
  return [...before.dests(from)].some((to) => {
    const after = afterMove(before, { from, to });
    return mostToWin(after) <= gainOf(capture) - LEAST_PIECE_GAIN && !mateInOne(after);
  });
}

/** A pawn that is attacked once can usually be defended. */
const isPawnMerelyAttacked = (line: PlayOut): boolean =>
  isLeftUntaken(line) || everyOther(line.plies).some((ply) => !isForcing(ply) && newTargets(ply).length < 2);

/** A named tactic shows by itself why the defence fails. */
export const restsOnPoorDefence = (line: PlayOut, hasMotif: boolean): boolean =>
  isGivenFreely(line) || (!hasMotif && (line.gain === 1 ? isPawnMerelyAttacked(line) : couldHaveFled(line)));
