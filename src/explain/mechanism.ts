import { attacks, between } from 'chessops/attacks';
import type { Square } from 'chessops/types';
import { at } from '../at.ts';
import { attackersOf, isTrapped, manAt, type Pin, pinsAgainst, targetsOf, VALUES, valueAt } from './board.ts';
import { type Consequence, isMate } from './consequence.ts';
import { isEnPrise, newTargets } from './exchange.ts';
import type { Mechanism } from './motifs/entry.ts';
import { originOf, type Ply, takesPiece, victimOf } from './ply.ts';
import { spoilsOf } from './spoils.ts';

/** A pin against something dearer than the prize, which the move makes or leans on. Pins to the king are a motif. */
function pinToPiece({ after, move }: Ply, prize: Square): Pin | undefined {
  if (!targetsOf(after, move.to).has(prize) || after.board.pawn.has(prize)) return undefined;
  return [...after.board[after.turn].diff(after.board.king)]
    .filter((behind) => valueAt(after, behind) > valueAt(after, prize))
    .flatMap((behind) => pinsAgainst(after, behind, after.turn))
    .find(({ pinned, pinner, behind }) => pinned === prize && valueAt(after, behind) > valueAt(after, pinner));
}

/** How one move prepares a later capture, where that has no name among the motifs. */
function mechanismOf(plies: readonly Ply[], index: number, taken: number): Mechanism | undefined {
  const [ply, answer] = [at(plies, index), at(plies, index + 1)];
  const { before, after, move } = ply;
  const prize = originOf(plies, taken, index);
  if (after.board.getColor(prize) !== after.turn) return undefined;
  const men = (...squares: Square[]) => squares.map((square) => manAt(after, square));
  const [targets, stays] = [men(prize), prize === victimOf(at(plies, taken))];
  if (after.ctx().checkers.moreThanOne()) return { kind: 'doubleCheck', targets: [] };
  const isCornered = newTargets(ply).includes(prize) && !after.isCheck() && isTrapped(after, prize);
  // A trapped piece is often sold for a pawn.
  if (!stays) return isCornered ? { kind: 'trap', targets } : undefined;
  const pin = isTraded(plies, index) ? undefined : pinToPiece(ply, prize);
  if (pin) return { kind: pin.pinner === move.to ? 'pin' : 'attackOnPinned', targets: men(prize, pin.behind) };
  if (isCornered) return { kind: 'trap', targets };
  const uncovered = [...after.board[after.turn].diff(after.board.pawn)].filter(
    (square) => !after.isCheck() && isEnPrise(after, square) && !isEnPrise(before, square),
  );
  const [other] = [...newTargets(ply), ...uncovered].filter(
    (square) => square !== prize && valueAt(after, square) >= Math.min(valueAt(after, prize), VALUES.knight),
  );
  const isAttacked = targetsOf(after, move.to).has(prize) && !isTraded(plies, index);
  if (isAttacked && other !== undefined)
    return {
      kind: 'doubleAttack',
      targets: men(...[other, prize].sort((a, b) => valueAt(after, b) - valueAt(after, a))),
    };
  const defenders = attackersOf(before, prize, after.turn);
  if (ply.captured && defenders.has(move.to))
    return { kind: 'takesDefender', defender: manAt(before, move.to), targets };
  const [runner, defender] = [answer.after.board.get(answer.move.to), manAt(after, answer.move.from)];
  const isLostAsItIs = isEnPrise(before, prize) && VALUES[at(plies, taken).role] < valueAt(after, prize);
  const letsGo =
    !isLostAsItIs &&
    defenders.has(answer.move.from) &&
    runner !== undefined &&
    !attacks(runner, answer.move.to, answer.after.board.occupied).has(prize);
  if (letsGo && answer.move.to === move.to) return { kind: 'luresDefender', defender, targets };
  if (letsGo && targetsOf(after, move.to).has(answer.move.from)) return { kind: 'chasesDefender', defender, targets };
  if (!isAttacked || isEnPrise(before, prize) || !isEnPrise(after, prize)) return undefined;
  return { kind: attackersOf(before, prize, before.turn).nonEmpty() ? 'pileUp' : 'attack', targets };
}

const isTraded = (plies: readonly Ply[], index: number): boolean =>
  plies[index]?.captured !== undefined && plies[index + 1]?.move.to === plies[index]?.move.to;

/** The man that takes back opens a line to a piece behind it. */
function pinnedTaker(plies: readonly Ply[], index: number): Mechanism | undefined {
  const [ply, back, next] = plies.slice(index);
  if (
    !ply ||
    !back ||
    !takesPiece(next) ||
    !isTraded(plies, index) ||
    !between(next.move.from, next.move.to).has(back.move.from)
  )
    return undefined;
  return { kind: 'cannotTakeBack', targets: [manAt(ply.after, back.move.from), manAt(ply.after, next.move.to)] };
}

/** That a piece has nowhere to go says more than how it came to be attacked. */
function asTrap(mechanism: Mechanism, { after }: Ply): Mechanism {
  const { kind, targets } = mechanism;
  const isTrap = kind === 'discoveredAttack' && !after.isCheck() && isTrapped(after, at(targets, 0).square);
  return isTrap ? { kind: 'trap', targets } : mechanism;
}

/** The move that makes a line work, and how. */
export interface KeyMove {
  index: number;
  mechanism: Mechanism;
}

/** Only what comes before the dearest capture, or with it, explains that capture. */
export function keyMoveOf(found: Consequence): KeyMove | undefined {
  if (isMate(found)) return undefined;
  const { line, tactics } = found;
  const dearest = spoilsOf(line).won[0]?.by;
  const taken = dearest ? line.plies.indexOf(dearest) : -1;
  const named = tactics
    .filter(({ motif, index }) => index < taken || (index === taken && motif === 'pin'))
    .flatMap(({ mechanism, index }) =>
      mechanism ? { mechanism: asTrap(mechanism, at(line.plies, index)), index } : [],
    )
    // A piece that is traded off at once attacks nothing.
    .filter(({ mechanism, index }) => mechanism.kind !== 'attackOnPinned' || !isTraded(line.plies, index));
  const unnamed = [0, 2, 4].flatMap((index) => {
    const mechanism =
      index < taken
        ? mechanismOf(line.plies, index, taken)
        : index === taken
          ? pinnedTaker(line.plies, index)
          : undefined;
    return mechanism ? { mechanism, index } : [];
  });
  return named.toSorted((a, b) => a.index - b.index)[0] ?? unnamed[0];
}
