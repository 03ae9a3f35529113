import { attacks } from 'chessops/attacks';
import type { Square } from 'chessops/types';
import { at } from '../at.ts';
import { attackersOf, manAt, type Pin, pinsAgainst, targetsOf, valueAt } from './board.ts';
import { isEnPrise, newTargets } from './exchange.ts';
import type { Mechanism } from './motifs/entry.ts';
import { originOf, type Ply, victimOf } from './ply.ts';

/** A pin against something dearer than the prize, which the move makes or leans on. Pins to the king are a motif. */
function pinToPiece({ after, move }: Ply, prize: Square): Pin | undefined {
  if (!targetsOf(after, move.to).has(prize) || after.board.pawn.has(prize)) return undefined;
  return [...after.board[after.turn].diff(after.board.king)]
    .filter((behind) => valueAt(after, behind) > valueAt(after, prize))
    .flatMap((behind) => pinsAgainst(after, behind, after.turn))
    .find(({ pinned, pinner, behind }) => pinned === prize && valueAt(after, behind) > valueAt(after, pinner));
}

/** How one move prepares a later capture, where that has no name among the motifs. */
export function mechanismOf(plies: readonly Ply[], index: number, taken: number): Mechanism | undefined {
  const [ply, answer] = [at(plies, index), at(plies, index + 1)];
  const { before, after, move } = ply;
  const prize = originOf(plies, taken, index);
  if (after.board.getColor(prize) !== after.turn) return undefined;
  const men = (...squares: Square[]) => squares.map((square) => manAt(after, square));
  const [targets, stays] = [men(prize), prize === victimOf(at(plies, taken))];
  if (after.ctx().checkers.moreThanOne()) return { kind: 'doubleCheck', targets: [] };
  if (!stays) return undefined;
  const pin = pinToPiece(ply, prize);
  if (pin) return { kind: pin.pinner === move.to ? 'pin' : 'attackOnPinned', targets: men(prize, pin.behind) };
  const [other] = newTargets(ply).filter((square) => square !== prize);
  const isAttacked = targetsOf(after, move.to).has(prize);
  if (isAttacked && other !== undefined)
    return {
      kind: 'doubleAttack',
      targets: men(...[other, prize].sort((a, b) => valueAt(after, b) - valueAt(after, a))),
    };
  const defenders = attackersOf(before, prize, after.turn);
  if (ply.captured && defenders.has(move.to))
    return { kind: 'takesDefender', defender: manAt(before, move.to), targets };
  const [runner, defender] = [answer.after.board.get(answer.move.to), manAt(after, answer.move.from)];
  const letsGo =
    defenders.has(answer.move.from) &&
    runner !== undefined &&
    !attacks(runner, answer.move.to, answer.after.board.occupied).has(prize);
  if (letsGo && answer.move.to === move.to) return { kind: 'luresDefender', defender, targets };
  if (letsGo && targetsOf(after, move.to).has(answer.move.from)) return { kind: 'chasesDefender', defender, targets };
  if (!isAttacked || isEnPrise(before, prize) || !isEnPrise(after, prize)) return undefined;
  return { kind: attackersOf(before, prize, before.turn).nonEmpty() ? 'pileUp' : 'attack', targets };
}
