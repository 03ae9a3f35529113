// What a coach would point out about one move.

import { attacks, between, pawnAttacks } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import type { Color, Role, Square } from 'chessops/types';
import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import { phaseOf } from '../chess/phase.ts';
import { passed } from '../chess/position.ts';
import {
  attackersOf,
  isDefended,
  isTrapped,
  type Man,
  manAt,
  materialLead,
  mobilityAt,
  type Pin,
  piecesOf,
  pinsAgainst,
  targetsOf,
  VALUES,
  valueAt,
} from './board.ts';
import { type Consequence, isMate } from './consequence.ts';
import { gainOf, isEnPrise, newTargets, withExchangeFinished } from './exchange.ts';
import { aimsAtKing, besiegersOf, canCastle, isCaughtInCentre, isShelter, stormsKing } from './king.ts';
import { filesApart, fromCentre, isCentral, isOutpost, isPassed, pawnsOnFile, rankFor } from './pawns.ts';
import { LEAST_PIECE_GAIN } from './play-out.ts';
import { captureOf, everyOther, isCastling, isRecapture, type Ply, takesPiece, victimOf } from './ply.ts';

export type Purpose =
  | {
      kind: 'castles' | 'storms' | 'blocksCheck' | 'endsCastling' | 'givesFlight' | 'stepsOut' | 'blocksAttack';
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
  | { kind: 'towardCentre' | 'escapes' | 'defends' | 'protects' | 'keeps' | 'unpins' | 'blockades'; man: Man }
  // The man is the one that moves, on its new square.
  | { kind: 'promotes' | 'develops' | 'centre' | 'outpost' | 'seventhRank' | 'openFile' | 'joinsAttack'; man: Man }
  | { kind: 'cramps' | 'runs' | 'makesPassed' | 'pushesPassed' | 'kingIn' | 'activates'; man: Man }
  | { kind: 'guards'; square: Square }
  | { kind: 'heads'; ply: Ply }
  | { kind: 'prepares'; ply: Ply; goal: Purpose }
  | { kind: 'trades'; given: Role; man: Man }
  | { kind: 'attacks'; men: Man[]; withCheck: boolean }
  | { kind: 'pins' | 'pilesUp' | 'skewers'; man: Man; behind: Man }
  | { kind: 'uncovers'; man: Man; by: Man }
  | { kind: 'threatens'; threat: Consequence }
  | { kind: 'offersQueens'; motive: Motive | undefined }
  | { kind: 'stops'; ply: Ply; answer?: Consequence };

/** Why a side is glad of a trade: it has more material, or its king is under attack. */
export type Motive = 'ahead' | 'attacked';

const AHEAD_BY = 2;

function isAhead(position: Chess, side: Color): boolean {
  // With the last pieces off, one pawn is enough.
  const enough = piecesOf(position, opposite(side)).moreThanOne() ? AHEAD_BY : 1;
  return materialLead(position, side) >= enough;
}

/** `line` goes a move past the trade, since a lead that is given back there is no motive. */
export function tradeMotive(line: readonly Ply[], side: Color, role: Role): Motive | undefined {
  const start = at(line, 0).before;
  if (isAhead(start, side) && isAhead(withExchangeFinished(line).at(-1)?.after ?? start, side)) return 'ahead';
  const [against, own] = [besiegersOf(start, side).length, besiegersOf(start, opposite(side)).length];
  return role === 'queen' && against > Math.max(1, own) ? 'attacked' : undefined;
}

const CENTRE = SquareSet.center();
const SEVENTH_RANK = 7;
/** A longer line has to show that a piece with no safe square is really lost. */
const LEAST_PLIES = 6;
/** In squares that a piece can go to. */
const CRAMPED = { knight: 2, bishop: 3, rook: 3 };
const MORE_SCOPE = 3;

const develops = ({ before, move, role }: Ply): boolean =>
  (role === 'knight' || role === 'bishop') && rankFor(before.turn, move.from) === 1 && phaseOf(before) !== 'endgame';

function capturing([ply, answer]: readonly [Ply, ...Ply[]], previous?: Ply): Purpose | undefined {
  const { captured, role, before, move } = ply;
  if (!captured) return undefined;
  const man = manAt(before, victimOf(ply));
  if (isRecapture(ply, previous)) return { kind: 'takesBack', man };
  if (isShelter(before, man.square) && !(role === 'pawn' && answer?.move.to === move.to))
    return { kind: 'stripsKing', man };
  if (gainOf(ply) >= LEAST_PIECE_GAIN) return { kind: 'takes', man };
  const given = answer?.captured ?? (gainOf(ply) === 0 ? role : undefined);
  return given && VALUES[captured] === VALUES[given] && (answer?.move.to === move.to || given !== 'pawn' || !answer)
    ? { kind: 'trades', given, man }
    : { kind: 'takes', man };
}

/** The answer to the line's first move takes the man on that square, and is not taken back. */
export const isTakenNext = ([, answer, back]: readonly Ply[], square: Square): boolean =>
  answer?.move.to === square && back !== undefined && back.move.to !== square;

function guarding(line: readonly [Ply, ...Ply[]]): Purpose | undefined {
  const [{ before, after, move, role }] = line;
  if (before.isCheck()) return role === 'king' ? undefined : { kind: 'blocksCheck' };
  if (after.isCheck() || isEnPrise(after, move.to)) return undefined;
  if (role !== 'pawn' && isEnPrise(before, move.from)) return { kind: 'escapes', man: manAt(before, move.from) };
  const [saved] = [...before.board[before.turn].without(move.from)]
    .filter((square) => attackersOf(after, square, before.turn).has(move.to))
    .filter((square) => isEnPrise(before, square) && !isEnPrise(after, square) && !isTakenNext(line, square))
    .sort((a, b) => valueAt(before, b) - valueAt(before, a));
  if (saved !== undefined) return { kind: 'defends', man: manAt(before, saved) };
  const freed = pinsOn(before, before.turn).find(
    ({ pinned }) => pinned !== move.from && !pinsOn(after, before.turn).some((pin) => pin.pinned === pinned),
  );
  return freed && freed.pinner !== move.to ? { kind: 'unpins', man: manAt(before, freed.pinned) } : undefined;
}

function trapping(ply: Ply): Purpose | undefined {
  const trapped = ply.after.isCheck() ? undefined : newTargets(ply).find((square) => isTrapped(ply.after, square));
  return trapped === undefined ? undefined : { kind: 'traps', man: manAt(ply.after, trapped) };
}

/** The pieces of one side that are held by a pin to something dearer. */
export function pinsOn(position: Chess, color: Color): Pin[] {
  const { board } = position;
  return [...board[color].intersect(board.king.union(board.rooksAndQueens()))]
    .flatMap((behind) => pinsAgainst(position, behind, color))
    .filter(
      ({ pinner, pinned, behind }) =>
        board[color].diff(board.pawn).has(pinned) &&
        board.getRole(pinned) !== board.getRole(pinner) &&
        valueAt(position, behind) > valueAt(position, pinned) &&
        valueAt(position, behind) >= valueAt(position, pinner) + Number(isDefended(position, behind, color)),
    );
}

/** A new pin, by the piece that moves or one that it uncovers, or one more attacker of a pinned piece. */
function pinning({ before, after, move }: Ply): Purpose | undefined {
  const isOld = ({ pinned }: Pin) => pinsOn(before, after.turn).some((old) => old.pinned === pinned);
  const isHit = ({ pinned, pinner }: Pin) =>
    pinner !== move.to && targetsOf(after, move.to).has(pinned) && !targetsOf(before, move.from).has(pinned);
  const pin = pinsOn(after, after.turn).find((each) => !isOld(each) || isHit(each));
  return (
    pin && { kind: isOld(pin) ? 'pilesUp' : 'pins', man: manAt(after, pin.pinned), behind: manAt(after, pin.behind) }
  );
}

/** The move steps off a line, and the piece behind it gives check or attacks something. */
function uncovering({ before, after, move }: Ply): Purpose | undefined {
  const { board } = after;
  const [found] = [...board[before.turn].intersect(board.rooksAndQueens().union(board.bishop)).without(move.to)]
    .flatMap((by) => [...targetsOf(after, by).diff(board.pawn)].map((square) => ({ by, square })))
    .filter(
      ({ by, square }) => between(by, square).has(move.from) && (board.king.has(square) || isEnPrise(after, square)),
    );
  return found && { kind: 'uncovers', man: manAt(after, found.square), by: manAt(after, found.by) };
}

/** The piece that is attacked steps aside, and the one behind it is taken. */
function skewering([ply, flight, capture]: readonly [Ply, ...Ply[]]): Purpose | undefined {
  const { after, move } = ply;
  if (!flight || !takesPiece(capture) || capture.move.from !== move.to || !after.board.has(capture.move.to))
    return undefined;
  return gainOf(capture) > 0 &&
    between(move.to, capture.move.to).has(flight.move.from) &&
    newTargets(ply).includes(flight.move.from)
    ? { kind: 'skewers', man: manAt(after, flight.move.from), behind: manAt(after, capture.move.to) }
    : undefined;
}

function offering(line: readonly [Ply, ...Ply[]]): Purpose | undefined {
  const [{ before, after, move, role, captured }] = line;
  const isOffer = role === 'queen' && !captured && targetsOf(after, move.to).intersects(after.board.queen);
  if (!isOffer || !isDefended(after, move.to, before.turn)) return undefined;
  return { kind: 'offersQueens', motive: tradeMotive(line.slice(0, 4), before.turn, role) };
}

/** A pawn is seldom worth a word, unless it `isInDanger` by a search. */
function attacking(ply: Ply, answer: Ply | undefined, isInDanger: boolean): Purpose | undefined {
  const { after } = ply;
  const targets = newTargets(ply);
  const men = targets
    .filter(
      (square) => !after.board.king.has(square) && (isInDanger || targets.length > 1 || !after.board.pawn.has(square)),
    )
    .map((square) => manAt(after, square));
  const [man, other] = men;
  if (!man)
    return after.isCheck() && answer?.role === 'king' && canCastle(after, after.turn)
      ? { kind: 'endsCastling' }
      : undefined;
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
  if (isEnPrise(after, move.to)) return undefined;
  const held = [...after.board.pieces(after.turn, 'pawn')].find(
    (pawn) => filesApart(pawn, move.to) === 0 && rankFor(before.turn, pawn) === rank + 1 && isPassed(after.board, pawn),
  );
  if (held !== undefined && rank <= 3) return { kind: 'blockades', man: manAt(after, held) };
  if (role === 'king' || role === 'queen') return undefined;
  if (role !== 'rook')
    return !ply.captured && (role === 'knight' || phaseOf(before) !== 'endgame') && isOutpost(after, move.to)
      ? { kind: 'outpost', man }
      : undefined;
  if (rank === SEVENTH_RANK && rankFor(before.turn, move.from) < SEVENTH_RANK) return { kind: 'seventhRank', man };
  const isOpen = (square: Square) => pawnsOnFile(after.board, square).isEmpty();
  return !ply.captured && isOpen(move.to) && !isOpen(move.from) ? { kind: 'openFile', man } : undefined;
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
  return (answer?.move.to === ply.move.to ? undefined : (placing(ply) ?? cramping(ply))) ?? striking(ply);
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
    const goesBack = ply?.move.from === line[0].move.to && ply.move.to === line[0].move.from;
    if (!ply || ply.captured || goesBack || !leadsTo(line[0], ply) || !passed(line[0].after).isLegal(ply.move))
      continue;
    const goal = trapping(ply) ?? pinning(ply) ?? planOf([ply, ...rest]) ?? improving(ply);
    // What it is aimed at must stand there already.
    const isThere =
      goal &&
      (!('man' in goal) ||
        goal.man.square === ply.move.to ||
        line[0].after.board.getRole(goal.man.square) === goal.man.role);
    if (isThere && GOALS.includes(goal.kind)) return { kind: 'prepares', ply, goal };
  }
  return undefined;
}

/** A piece is on its way to a square that is further forward, and where it has as much to do. */
function rerouting([{ before, after, move, role, captured }, , next]: readonly [Ply, ...Ply[]]): Purpose | undefined {
  if (captured || role === 'pawn' || next?.move.from !== move.to || next.captured) return undefined;
  if (after.isCheck() || next.before.isCheck()) return undefined;
  const isForward = rankFor(before.turn, next.move.to) > rankFor(before.turn, move.from);
  const isActive =
    role === 'king'
      ? phaseOf(before) === 'endgame'
      : mobilityAt(next.after, next.move.to) >= mobilityAt(before, move.from);
  return isForward && isActive ? { kind: 'heads', ply: next } : undefined;
}

function improving(ply: Ply): Purpose | undefined {
  const { before, after, move, role } = ply;
  const man = manAt(after, move.to);
  if (aimsAtKing(ply)) return { kind: 'joinsAttack', man };
  if (stormsKing(ply)) return { kind: 'storms' };
  if (develops(ply)) return { kind: 'develops', man };
  const scope = mobilityAt(before, move.from);
  if (
    role === 'pawn' &&
    ply.captured &&
    fromCentre(move.to) < fromCentre(move.from) &&
    pawnsOnFile(after.board, move.to).intersect(after.board[before.turn]).size() === 1 &&
    pawnsOnFile(after.board, move.from).intersect(after.board[before.turn]).isEmpty() &&
    phaseOf(before) !== 'endgame' &&
    !CENTRE.has(move.to)
  )
    return { kind: 'towardCentre', man: manAt(before, move.from) };
  if (
    role !== 'king' &&
    role !== 'queen' &&
    role !== 'pawn' &&
    scope <= CRAMPED[role] &&
    mobilityAt(after, move.to) >= scope + MORE_SCOPE
  )
    return { kind: 'activates', man };
  if (phaseOf(before) !== 'endgame')
    return role === 'pawn' && !ply.captured && CENTRE.has(move.to) ? { kind: 'centre', man } : undefined;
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
  const [pin, cornered] = [pinning(ply), trapping(ply)];
  // A trapped piece is often sold for the pawn that traps it.
  const isSold = cornered && 'man' in cornered && answer?.move.from === cornered.man.square && ply.role === 'pawn';
  const trap = isSafe || isSold ? cornered : undefined;
  // The pinned piece may take, but only at the cost of what stands behind it.
  const isPinUsed = pin?.kind === 'pilesUp' && answer?.move.from === pin.man.square && !ply.captured;
  const attack = isSafe ? attacking(ply, answer, isPlain) : undefined;
  return (
    (trap && 'man' in trap && (line.length < LEAST_PLIES || captureOf(line.slice(0, 8), 0, trap.man.square))
      ? trap
      : undefined) ??
    (attack?.kind === 'attacks' && attack.men.length > 1 && !(threat && isMate(threat)) ? attack : undefined) ??
    skewering(line) ??
    (threat && !isPlain ? { kind: 'threatens', threat } : undefined) ??
    offering(line) ??
    (isSafe ? uncovering(ply) : undefined) ??
    (isSafe || isPinUsed ? pin : undefined) ??
    attack ??
    (plan?.kind === 'openFile' ? undefined : plan) ??
    (isSafe ? (preparing(line) ?? plan ?? improving(ply) ?? rerouting(line)) : undefined)
  );
}

/** At most two: what the first move of a line takes or saves, and what it goes on to do. */
export function purposesOf([ply, ...rest]: readonly Ply[], previous: Ply | undefined, threat?: Consequence): Purpose[] {
  if (!ply) return [];
  if (ply.move.promotion) return [{ kind: 'promotes', man: manAt(ply.after, ply.move.to) }];
  if (isCastling(ply)) return [{ kind: 'castles' }];
  const [duty, force] = [
    capturing([ply, ...rest], previous) ?? guarding([ply, ...rest]),
    forceOf([ply, ...rest], threat),
  ];
  // To chase a piece is worth most where the move is good in itself.
  const isChase = (force?.kind === 'attacks' && force.men.length === 1 && !force.withCheck) || force?.kind === 'drives';
  const gain = isChase && !duty ? (planOf([ply, ...rest]) ?? improving(ply)) : undefined;
  if (gain && 'man' in gain && force?.kind === 'attacks' && gain.man.square === force.men[0]?.square) return [gain];
  return [
    duty,
    force,
    gain?.kind === 'strikesAt' || gain?.kind === 'activates' || gain?.kind === 'storms' ? undefined : gain,
  ].filter((purpose) => purpose !== undefined);
}
