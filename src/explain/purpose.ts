// What a coach would point out about one move.

import { attacks, between, pawnAttacks } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Role, Square } from 'chessops/types';
import { phaseOf } from '../chess/phase.ts';
import {
  attackersOf,
  isDefended,
  isTrapped,
  type Man,
  manAt,
  mobilityAt,
  pinsAgainst,
  VALUES,
  valueAt,
} from './board.ts';
import type { Consequence } from './consequence.ts';
import { gainOf, isEnPrise, newTargets } from './exchange.ts';
import { aimsAtKing, isCaughtInCentre, isShelter, stormsKing } from './king.ts';
import { distance, isCentral, isOutpost, isPassed, pawnsOnFile, rankFor, weaknessOf } from './pawns.ts';
import { everyOther, isCastling, isRecapture, type Ply, victimOf } from './ply.ts';

export type Purpose =
  | {
      kind:
        | 'castles'
        | 'checks'
        | 'storms'
        | 'blocksCheck'
        | 'endsCastling'
        | 'givesFlight'
        | 'stepsOut'
        | 'blocksAttack';
    }
  | {
      kind:
        | 'takes'
        | 'takesBack'
        | 'takesAttacker'
        | 'stripsKing'
        | 'strikesAt'
        | 'opensKing'
        | 'opensCentre'
        | 'traps'
        | 'drives';
      man: Man;
    }
  | { kind: 'escapes' | 'defends' | 'keeps'; man: Man }
  // The man is the one that moves, on its new square.
  | { kind: 'promotes' | 'develops' | 'centre' | 'outpost' | 'seventhRank' | 'openFile' | 'joinsAttack'; man: Man }
  | { kind: 'cramps' | 'runs' | 'makesPassed' | 'pushesPassed' | 'kingIn' | 'activates'; man: Man }
  | { kind: 'guards' | 'chasesKing'; square: Square }
  | { kind: 'prepares'; ply: Ply; goal: Purpose }
  | { kind: 'trades'; given: Role; man: Man }
  | { kind: 'attacks'; men: Man[]; withCheck: boolean }
  | { kind: 'pins'; man: Man; behind: Man }
  | { kind: 'threatens'; threat: Consequence }
  | { kind: 'spoilsPawns'; recapture: Ply }
  | { kind: 'stops'; ply: Ply; answer?: Consequence };

const CENTRE = SquareSet.center();
const SEVENTH_RANK = 7;
/** In squares that a piece can go to. */
const CRAMPED = { knight: 2, bishop: 3, rook: 3, queen: 5 };
const MORE_SCOPE = 3;

const fromCentre = (square: Square): number => Math.min(...[...CENTRE].map((middle) => distance(middle, square)));

const develops = ({ before, move, role }: Ply): boolean =>
  (role === 'knight' || role === 'bishop') && rankFor(before.turn, move.from) === 1 && phaseOf(before) !== 'endgame';

function capturing([ply, answer]: readonly [Ply, ...Ply[]], previous?: Ply): Purpose | undefined {
  const { captured, role, before, move } = ply;
  if (!captured) return undefined;
  const man = manAt(before, victimOf(ply));
  if (isRecapture(ply, previous)) return { kind: 'takesBack', man };
  if (isShelter(before, man.square) && !(role === 'pawn' && answer?.move.to === move.to))
    return { kind: 'stripsKing', man };
  return gainOf(ply) === 0 && VALUES[captured] === VALUES[role]
    ? { kind: 'trades', given: role, man }
    : { kind: 'takes', man };
}

function guarding({ before, after, move, role }: Ply): Purpose | undefined {
  if (before.isCheck()) return role === 'king' ? undefined : { kind: 'blocksCheck' };
  if (after.isCheck() || isEnPrise(after, move.to)) return undefined;
  if (role !== 'pawn' && isEnPrise(before, move.from)) return { kind: 'escapes', man: manAt(before, move.from) };
  const [saved] = [...before.board[before.turn].without(move.from)]
    .filter((square) => attackersOf(after, square, before.turn).has(move.to))
    .filter((square) => isEnPrise(before, square) && !isEnPrise(after, square))
    .sort((a, b) => valueAt(before, b) - valueAt(before, a));
  return saved === undefined ? undefined : { kind: 'defends', man: manAt(before, saved) };
}

function trapping(ply: Ply): Purpose | undefined {
  const trapped = ply.after.isCheck() ? undefined : newTargets(ply).find((square) => isTrapped(ply.after, square));
  return trapped === undefined ? undefined : { kind: 'traps', man: manAt(ply.after, trapped) };
}

/** A new pin to the king or the queen, by the piece that moves or one that it uncovers. */
function pinning({ before, after }: Ply): Purpose | undefined {
  const { board, turn } = after;
  const pinsIn = (position: Chess) =>
    [...position.board[turn].intersect(board.king.union(board.queen))].flatMap((behind) =>
      pinsAgainst(position, behind, turn),
    );
  const pin = pinsIn(after).find(
    ({ pinner, pinned, behind }) =>
      (board.knight.has(pinned) || board.bishop.has(pinned) || board.rook.has(pinned)) &&
      board.getRole(pinned) !== board.getRole(pinner) &&
      valueAt(after, behind) >= valueAt(after, pinner) + Number(isDefended(after, behind, turn)) &&
      !pinsIn(before).some((old) => old.pinned === pinned),
  );
  return pin && { kind: 'pins', man: manAt(after, pin.pinned), behind: manAt(after, pin.behind) };
}

/** A pawn is seldom worth a word, unless it `isInDanger` by a search. */
function attacking(ply: Ply, answer: Ply | undefined, isInDanger: boolean): Purpose | undefined {
  const { after } = ply;
  const men = newTargets(ply)
    .filter(
      (square) => !after.board.king.has(square) && (isInDanger || after.isCheck() || !after.board.pawn.has(square)),
    )
    .map((square) => manAt(after, square));
  const [man, other] = men;
  if (!man) {
    const couldCastle = after.castles.castlingRights.intersects(after.board[after.turn]);
    if (!after.isCheck() || !answer) return undefined;
    if (answer.role !== 'king') return { kind: 'checks' };
    return couldCastle ? { kind: 'endsCastling' } : { kind: 'chasesKing', square: answer.move.to };
  }
  const backsOff =
    answer?.move.from === man.square &&
    !answer.captured &&
    rankFor(after.turn, answer.move.to) < rankFor(after.turn, man.square);
  if (backsOff && !other) return { kind: 'drives', man };
  return { kind: 'attacks', men: men.slice(0, 2), withCheck: after.isCheck() };
}

/** A pawn move that offers a trade of pawns, and so opens lines. */
function striking({ before, after, move, role, captured }: Ply): Purpose | undefined {
  const hit = [...pawnAttacks(before.turn, move.to).intersect(after.board.pieces(after.turn, 'pawn'))];
  const [cover, target] = [hit.find((square) => isShelter(after, square)), hit[0]];
  if (role !== 'pawn' || captured || target === undefined) return undefined;
  if (cover !== undefined) return { kind: 'opensKing', man: manAt(after, cover) };
  return {
    kind: isCaughtInCentre(after, after.turn) && isCentral(target) ? 'opensCentre' : 'strikesAt',
    man: manAt(after, target),
  };
}

function placing(ply: Ply): Purpose | undefined {
  const { before, after, move, role } = ply;
  const [man, rank] = [manAt(after, move.to), rankFor(before.turn, move.to)];
  if (role === 'pawn') {
    if (!isPassed(after.board, move.to) || rank < 4) return undefined;
    return { kind: isPassed(before.board, move.from) ? 'pushesPassed' : 'makesPassed', man };
  }
  if (role === 'king' || role === 'queen' || isEnPrise(after, move.to)) return undefined;
  if (role !== 'rook')
    return (role === 'knight' || phaseOf(before) !== 'endgame') && isOutpost(after, move.to)
      ? { kind: 'outpost', man }
      : undefined;
  if (rank === SEVENTH_RANK && rankFor(before.turn, move.from) < SEVENTH_RANK) return { kind: 'seventhRank', man };
  const isOpen = (square: Square) => pawnsOnFile(after.board, square).isEmpty();
  return isOpen(move.to) && !isOpen(move.from) ? { kind: 'openFile', man } : undefined;
}

/** A centre pawn crosses into the enemy's half. */
function cramping({ before, after, move, role, captured }: Ply): Purpose | undefined {
  const isDeep = role === 'pawn' && !captured && isCentral(move.to) && rankFor(before.turn, move.to) === 5;
  return isDeep && phaseOf(before) !== 'endgame' ? { kind: 'cramps', man: manAt(after, move.to) } : undefined;
}

/** The pawn that starts a line goes straight on to queen, and the queen is not taken at once. */
function queens(line: readonly Ply[]): boolean {
  const run = everyOther(line);
  const last = run.findIndex(({ move }, step) => move.promotion || (step > 0 && move.from !== run[step - 1]?.move.to));
  const promoting = run[last];
  return (
    last > 0 &&
    promoting?.move.promotion !== undefined &&
    promoting.move.from === run[last - 1]?.move.to &&
    line[2 * last + 1]?.move.to !== promoting.move.to
  );
}

/** What the first move of a line achieves for good. */
function planOf(line: readonly Ply[]): Purpose | undefined {
  const [ply, answer] = line;
  if (!ply) return undefined;
  if (queens(line)) return { kind: 'runs', man: manAt(ply.after, ply.move.to) };
  const { before, after, move } = ply;
  if (ply.captured && answer?.move.to === move.to) {
    const spoilsPawns =
      answer.role === 'pawn' && weaknessOf(answer.after.board, after.turn) > weaknessOf(before.board, after.turn);
    return spoilsPawns ? { kind: 'spoilsPawns', recapture: answer } : undefined;
  }
  return (answer?.move.to === move.to ? undefined : (placing(ply) ?? cramping(ply))) ?? striking(ply);
}

/** Whether one move makes way for a later one of its side: the same piece goes on, backs it up, or has cleared its path. */
export function leadsTo({ after, move }: Ply, { move: { from, to }, after: { board } }: Ply): boolean {
  const piece = after.board.get(move.to);
  const backsUp =
    piece !== undefined && board.getRole(move.to) === piece.role && attacks(piece, move.to, board.occupied).has(to);
  return from === move.to || to === move.from || between(from, to).has(move.from) || backsUp;
}

const GOALS: Purpose['kind'][] = [
  'outpost',
  'seventhRank',
  'opensKing',
  'opensCentre',
  'strikesAt',
  'makesPassed',
  'traps',
  'pins',
  'joinsAttack',
];

/** A move that does little in itself may be there for one of its side's next two. */
function preparing(line: readonly [Ply, ...Ply[]]): Purpose | undefined {
  for (const index of [2, 4]) {
    const [ply, ...rest] = line.slice(index);
    if (!ply || ply.captured || !leadsTo(line[0], ply)) continue;
    const goal = trapping(ply) ?? pinning(ply) ?? planOf([ply, ...rest]) ?? improving(ply);
    if (goal && GOALS.includes(goal.kind)) return { kind: 'prepares', ply, goal };
  }
  return undefined;
}

function improving(ply: Ply): Purpose | undefined {
  const { before, after, move, role } = ply;
  const man = manAt(after, move.to);
  if (aimsAtKing(ply)) return { kind: 'joinsAttack', man };
  if (stormsKing(ply)) return { kind: 'storms' };
  if (develops(ply)) return { kind: 'develops', man };
  const scope = mobilityAt(before, move.from);
  if (role !== 'king' && role !== 'pawn' && scope <= CRAMPED[role] && mobilityAt(after, move.to) >= scope + MORE_SCOPE)
    return { kind: 'activates', man };
  if (phaseOf(before) !== 'endgame')
    return role === 'pawn' && CENTRE.has(move.to) ? { kind: 'centre', man } : undefined;
  return role === 'king' && fromCentre(move.to) < fromCentre(move.from) ? { kind: 'kingIn', man } : undefined;
}

/** What the first move of a line does to the other side. `threat` is what it would win if they passed. */
function forceOf(line: readonly [Ply, ...Ply[]], threat?: Consequence): Purpose | undefined {
  const [ply, answer] = line;
  const isOffered = isEnPrise(ply.after, ply.move.to) && (!answer || ply.captured !== undefined);
  const isSafe = answer?.move.to !== ply.move.to && !isOffered;
  const plan = planOf(line);
  const [blow, sequel] = threat?.line.plies ?? [];
  const isPlain =
    blow?.move.from === ply.move.to && blow.captured !== undefined && !sequel && !blow.after.isCheckmate();
  return (
    (isSafe ? trapping(ply) : undefined) ??
    (threat && !isPlain ? { kind: 'threatens', threat } : undefined) ??
    (isSafe ? (pinning(ply) ?? attacking(ply, answer, isPlain)) : undefined) ??
    (plan?.kind === 'openFile' ? undefined : plan) ??
    (isSafe ? (preparing(line) ?? plan ?? improving(ply)) : undefined)
  );
}

/** At most two: what the first move of a line takes or saves, and what it goes on to do. */
export function purposesOf([ply, ...rest]: readonly Ply[], previous: Ply | undefined, threat?: Consequence): Purpose[] {
  if (!ply) return [];
  if (ply.move.promotion) return [{ kind: 'promotes', man: manAt(ply.after, ply.move.to) }];
  if (isCastling(ply)) return [{ kind: 'castles' }];
  const purposes = [capturing([ply, ...rest], previous) ?? guarding(ply), forceOf([ply, ...rest], threat)];
  return purposes.filter((purpose) => purpose !== undefined);
}
