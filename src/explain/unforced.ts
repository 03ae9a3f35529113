// A short search's line can win something only because the defence in it is poor. These are the plain signs of that.

import { afterMove } from '../chess/position.ts';
import { VALUES } from './board.ts';
import { gainOf, isEnPrise, mostToWin, newTargets } from './exchange.ts';
import { mateInOne } from './king.ts';
import { isLeftUntaken, LEAST_PIECE_GAIN, type PlayOut } from './play-out.ts';
import { everyOther, isForcing, type Ply, takesPiece, worthOf } from './ply.ts';

/** The defender throws away a piece that nothing threatened. It may have to, but the line does not show why. */
function isGivenFreely({ plies }: PlayOut): boolean {
  const [gift, capture] = plies.slice(-2);
  if (!gift || capture?.move.to !== gift.move.to || gift.role === 'pawn' || gift.before.isCheck()) return false;
  return plies.at(-3)?.move.to !== gift.move.to && !isEnPrise(gift.before, gift.move.from) && gainOf(gift) < 0;
}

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

/** A move that gives away as much as `worth`, though nothing attacked it. */
const isGift = (ply: Ply, worth: number): boolean =>
  !ply.before.isCheck() && gainOf(ply) <= -worth && !isEnPrise(ply.before, ply.move.from);

/** For a deep line: it gets to its gain soon or by checks, with few moves that force nothing, and is not simply given it. */
export function isDriven(line: PlayOut): boolean {
  const [{ plies, gain }, own] = [line, everyOther(line.plies)];
  if (gain <= 0 || isGivenFreely(line)) return false;
  if (plies.length <= 3) return true;
  if (own.slice(0, -1).every(({ after }) => after.isCheck())) return true;
  const [longest, mostQuiet] = gain < LEAST_PIECE_GAIN ? [5, 1] : [7, plies.length <= 5 ? 2 : 1];
  const quiet = own.filter((ply) => !isForcing(ply) && newTargets(ply).length === 0);
  const isGiven = everyOther(plies.slice(1)).some((ply) => isGift(ply, Math.min(gain, LEAST_PIECE_GAIN)));
  return plies.length <= longest && quiet.length <= mostQuiet && !isGiven;
}
