import { attacks } from 'chessops/attacks';
import type { Square } from 'chessops/types';
import { at } from '../at.ts';
import { listOf } from '../wording.ts';
import { attackersOf, nameAt, type Pin, pinsAgainst, targetsOf, valueAt } from './board.ts';
import { isEnPrise } from './exchange.ts';
import type { Sighting } from './motifs/entry.ts';
import { originOf, type Ply, victimOf } from './ply.ts';

/** The pieces that a move puts in danger, the dearest first. A check counts. */
export function newTargets({ before, after, move }: Ply): Square[] {
  return [...targetsOf(after, move.to)]
    .filter((square) => after.board.king.has(square) || (isEnPrise(after, square) && !isEnPrise(before, square)))
    .sort((a, b) => valueAt(after, b) - valueAt(after, a));
}

/** A pin against something dearer than the prize, which the move makes or leans on. Pins to the king are a motif. */
function pinToPiece({ after, move }: Ply, prize: Square): Pin | undefined {
  if (!targetsOf(after, move.to).has(prize) || after.board.pawn.has(prize)) return undefined;
  return [...after.board[after.turn].diff(after.board.king)]
    .filter((behind) => valueAt(after, behind) > valueAt(after, prize))
    .flatMap((behind) => pinsAgainst(after, behind, after.turn))
    .find(({ pinned, pinner, behind }) => pinned === prize && valueAt(after, behind) > valueAt(after, pinner));
}

/** How one move prepares a later capture, where that has no name among the motifs. */
export function mechanismOf(plies: readonly Ply[], index: number, taken: number): Sighting | undefined {
  const [ply, answer] = [at(plies, index), at(plies, index + 1)];
  const { before, after, move } = ply;
  const prize = originOf(plies, taken, index);
  if (after.board.getColor(prize) !== after.turn) return undefined;
  const [name, stays] = [nameAt(after, prize), prize === victimOf(at(plies, taken))];
  const seen = (clause: string, targets = [prize]): Sighting => ({
    clause,
    attacks: targets.map((target) => [move.to, target]),
  });
  if (after.ctx().checkers.moreThanOne()) return seen('a double check', []);
  const pin = pinToPiece(ply, prize);
  if (pin && stays)
    return seen(
      pin.pinner === move.to
        ? `pinning ${name} to ${nameAt(after, pin.behind)}`
        : `attacking ${name} while it is pinned to ${nameAt(after, pin.behind)}`,
      [prize, pin.behind],
    );
  const [other] = newTargets(ply).filter((square) => square !== prize);
  const isAttacked = targetsOf(after, move.to).has(prize);
  if (isAttacked && other !== undefined && stays) {
    const both = [other, prize].sort((a, b) => valueAt(after, b) - valueAt(after, a));
    return seen(`attacking ${listOf(both.map((square) => nameAt(after, square)))} at once`, both);
  }
  if (!stays) return undefined;
  const defenders = attackersOf(before, prize, after.turn);
  if (ply.captured && defenders.has(move.to)) return seen(`removing a defender of ${name}`);
  const runner = answer.after.board.get(answer.move.to);
  const letsGo =
    defenders.has(answer.move.from) &&
    runner !== undefined &&
    !attacks(runner, answer.move.to, answer.after.board.occupied).has(prize);
  if (letsGo && answer.move.to === move.to) return seen(`drawing a defender away from ${name}`);
  if (letsGo && targetsOf(after, move.to).has(answer.move.from)) return seen(`driving a defender away from ${name}`);
  if (!isAttacked || isEnPrise(before, prize) || !isEnPrise(after, prize)) return undefined;
  return seen(attackersOf(before, prize, before.turn).nonEmpty() ? `piling up on ${name}` : `attacking ${name}`);
}
