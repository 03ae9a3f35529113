import { attacks } from 'chessops/attacks';
import type { Square } from 'chessops/types';
import { at } from '../at.ts';
import { listOf } from '../wording.ts';
import { attackersOf, nameAt, targetsOf, valueAt } from './board.ts';
import { isEnPrise } from './exchange.ts';
import type { Sighting } from './motifs/entry.ts';
import { originOf, type Ply, victimOf } from './ply.ts';

/** The pieces that a move puts in danger, the dearest first. A check counts. */
export function newTargets({ before, after, move }: Ply): Square[] {
  return [...targetsOf(after, move.to)]
    .filter((square) => after.board.king.has(square) || (isEnPrise(after, square) && !isEnPrise(before, square)))
    .sort((a, b) => valueAt(after, b) - valueAt(after, a));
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
