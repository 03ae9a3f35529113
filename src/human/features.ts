// What the model is told, in training and in use: a list of facts about the board, and one about each legal move.
// A fact is a row of the weights. Any change here needs new weights.

import type { Chess } from 'chessops/chess';
import type { NormalMove } from 'chessops/types';
import { at } from '../at.ts';
import { afterMove, legalMoves, moveOf } from '../chess/position.ts';
import { leadOf, type Score } from '../chess/score.ts';
import {
  cheapest,
  countOf,
  flipOf,
  KING,
  PAWN,
  ROLES,
  ROOK,
  roleOf,
  Survey,
  sideOf,
  step,
  THEIRS,
  worth,
} from './survey.ts';

/** A game's positions, the start first, and the moves between them in UCI. */
export interface Course {
  positions: readonly Chess[];
  moves: readonly string[];
}

export interface Features {
  board: number[];
  legal: NormalMove[];
  /** For each legal move. The first two are always its man on the square that he leaves, and on his new one. */
  moves: number[][];
}

/** Gives each kind of fact its own rows: one for each combination of up to three values below these sizes. */
class Rows {
  count = 0;

  of(first: number, second = 1, third = 1): (a: number, b?: number, c?: number) => number {
    const start = this.count;
    this.count += first * second * third;
    return (a, b = 0, c = 0) => start + (a * second + b) * third + c;
  }
}

const [boardRows, moveRows, scoreRows] = [new Rows(), new Rows(), new Rows()];

const BOARD = {
  man: boardRows.of(12, 64),
  danger: boardRows.of(12, 5),
  passedPawn: boardRows.of(2, 64),
  lastArrival: boardRows.of(6, 64),
  lastDeparture: boardRows.of(64),
  lastCapture: boardRows.of(2, 7, 6),
  castling: boardRows.of(2, 2, 2),
  checks: boardRows.of(2, 16),
  kingDanger: boardRows.of(2, 8, 2),
  inCheck: boardRows.of(2),
  balance: boardRows.of(21),
  material: boardRows.of(2, 14),
  moveNumber: boardRows.of(20),
  quietMoves: boardRows.of(8),
};

const MOVE = {
  from: moveRows.of(6, 64),
  to: moveRows.of(6, 64),
  direction: moveRows.of(6, 9, 4),
  capture: moveRows.of(6, 7, 5),
  special: moveRows.of(8),
  leaves: moveRows.of(6, 7, 3),
  escapes: moveRows.of(6, 5, 2),
  meets: moveRows.of(6, 7, 9),
  freedom: moveRows.of(6, 5, 5),
  check: moveRows.of(6, 4, 2),
  flights: moveRows.of(2, 5, 2),
  mate: moveRows.of(6),
  dangerChange: moveRows.of(12, 5, 5),
  cornered: moveRows.of(6, 3),
  net: moveRows.of(5, 5, 5),
  threats: moveRows.of(5, 5),
  pinChange: moveRows.of(12, 3, 2),
  attacks: moveRows.of(6, 12, 3),
  attacked: moveRows.of(6, 12, 3),
  neighbour: moveRows.of(3, 8, 12),
  theirKing: moveRows.of(6, 5, 9),
  ownKing: moveRows.of(6, 4, 6),
  approach: moveRows.of(6, 3, 3),
  files: moveRows.of(6, 4, 4),
  pawnsNear: moveRows.of(6, 2, 2),
  passedPawn: moveRows.of(8, 2, 2),
  chase: moveRows.of(12, 5, 3),
  mobility: moveRows.of(9, 7),
  pressure: moveRows.of(2, 5, 5),
  checks: moveRows.of(2, 4, 2),
  contact: moveRows.of(2, 2, 2),
  fork: moveRows.of(2, 2, 2),
  nearLast: moveRows.of(2, 6, 6),
  answersLast: moveRows.of(6, 4, 2),
  takesLast: moveRows.of(6, 2, 5),
  followsOwn: moveRows.of(2, 6, 4),
};

const SCORE = { size: scoreRows.of(21), beyondMaterial: scoreRows.of(17) };

export const ROW_COUNTS = { board: boardRows.count, move: moveRows.count, score: scoreRows.count };

const SIDES = [0, 1];

const kindOf = (man: number): number => 6 * sideOf(man) + roleOf(man) - 1;
const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value)) - least;
/** Nothing, a pawn, the exchange, a piece, or more. */
const sizeOf = (pawns: number): number => (pawns > 4 ? 4 : Math.min(pawns, 3));
const filesApart = (a: number, b: number): number => Math.abs((a & 7) - (b & 7));
const distance = (a: number, b: number): number => Math.max(filesApart(a, b), Math.abs((a >> 3) - (b >> 3)));
const nearing = (from: number, to: number, goal: number): number =>
  1 + Math.sign(distance(from, goal) - distance(to, goal));

interface Earlier {
  from: number;
  to: number;
  role: number;
  taken: number;
}

function earlierMove({ positions, moves }: Course, ply: number, flip: number): Earlier | undefined {
  if (ply < 0) return undefined;
  const [{ board, turn }, { from, to }] = [at(positions, ply), moveOf(at(moves, ply))];
  const taken = board[turn].has(to) ? undefined : board.getRole(to);
  return {
    from: from ^ flip,
    to: to ^ flip,
    role: ROLES[board.getRole(from) ?? 'pawn'],
    taken: taken ? ROLES[taken] : 0,
  };
}

const tacticsOf = (survey: Survey, side: number) => ({
  checks: survey.safeChecksBy(side),
  pressure: survey.pressureBy(side),
  contact: +survey.hasContactCheck(side),
  fork: +survey.hasKnightFork(side),
});

const [before, after] = [new Survey(), new Survey()];

/** What all the moves of one position have in common. It leaves that position in `before`. */
function sceneOf(course: Course, ply: number) {
  const position = at(course.positions, ply);
  const flip = flipOf(position);
  before.setUp(position);
  const occupied = Array.from(position.board.occupied, (square) => square ^ flip).sort((a, b) => a - b);
  const passed = occupied.filter((square) => before.isPassedPawn(square));
  const last = earlierMove(course, ply - 1, flip);
  const files = new Uint8Array(8);
  for (const square of occupied)
    if (roleOf(before.manOn(square)) === PAWN)
      files[square & 7] = (files[square & 7] ?? 0) | (1 << sideOf(before.manOn(square)));
  return {
    position,
    flip,
    occupied,
    passed,
    /** Each side's passed pawn that is furthest on. */
    runners: [
      passed.findLast((square) => before.manOn(square) === PAWN),
      passed.find((square) => before.manOn(square) !== PAWN),
    ].filter((square) => square !== undefined),
    files,
    last,
    lastReach: last ? before.reach(THEIRS + last.role, last.to) : [],
    own: [earlierMove(course, ply - 2, flip), earlierMove(course, ply - 4, flip)],
    flights: before.safeSquaresOf(before.kingOf(1)),
    tactics: SIDES.map((side) => tacticsOf(before, side)),
  };
}

type Scene = ReturnType<typeof sceneOf>;

function boardFacts({ position, flip, occupied, passed, last, own, tactics }: Scene): number[] {
  const facts: number[] = [];
  const material = [0, 0];
  for (const square of occupied) {
    const man = before.manOn(square);
    facts.push(BOARD.man(kindOf(man), square));
    if (before.dangerOn(square) > 0) facts.push(BOARD.danger(kindOf(man), sizeOf(before.dangerOn(square))));
    if (roleOf(man) !== KING) material[sideOf(man)] = at(material, sideOf(man)) + worth(man);
  }
  for (const square of passed) facts.push(BOARD.passedPawn(sideOf(before.manOn(square)), square));
  if (last) facts.push(BOARD.lastArrival(last.role - 1, last.to), BOARD.lastDeparture(last.from));
  for (const [side, move] of [own[0], last].entries())
    if (move) facts.push(BOARD.lastCapture(side, move.taken, move.role - 1));
  const canCastle = (square: number) => +position.castles.castlingRights.has(square ^ flip);
  for (const [side, { checks, pressure, contact }] of tactics.entries())
    facts.push(
      BOARD.castling(side, canCastle(56 * side), canCastle(56 * side + 7)),
      BOARD.checks(side, checks),
      BOARD.kingDanger(side, Math.min(pressure, 7), contact),
      BOARD.material(side, Math.min(Math.floor(at(material, side) / 3), 13)),
    );
  facts.push(
    BOARD.inCheck(+position.isCheck()),
    BOARD.balance(within(at(material, 0) - at(material, 1), -10, 10)),
    BOARD.moveNumber(Math.min(Math.floor(position.fullmoves / 3), 19)),
    BOARD.quietMoves(Math.min(position.halfmoves >> 1, 7)),
  );
  return facts;
}

interface Made extends Earlier {
  /** 0 for a plain move, then castling short and long, en passant, and the four promotions. */
  special: number;
  /** What the moved man attacks from his new square. */
  reach: number[];
}

/** Leaves the new position in `after`. */
function make({ flip }: Scene, move: NormalMove): Made {
  const { men } = after;
  men.set(before.men);
  const from = move.from ^ flip;
  const role = before.manOn(from);
  let to = move.to ^ flip;
  let taken = roleOf(before.manOn(to));
  let special = move.promotion ? 2 + ROLES[move.promotion] : 0;
  men[from] = 0;
  if (before.manOn(to) === ROOK) {
    men[to] = taken = 0;
    special = to > from ? 1 : 2;
    to = special === 1 ? 6 : 2;
    men[special === 1 ? 5 : 3] = ROOK;
  } else if (role === PAWN && taken === 0 && (from & 7) !== (to & 7)) {
    men[to - 8] = 0;
    taken = PAWN;
    special = 3;
  }
  men[to] = move.promotion ? ROLES[move.promotion] : role;
  after.update();
  return { from, to, role, taken, special, reach: after.reach(after.manOn(to), to) };
}

const freedom = (survey: Survey, square: number): number => Math.min((survey.safeSquaresOf(square) + 1) >> 1, 4);

/** Where the man goes, and what he takes and risks there. */
function addPath(facts: number[], { from, to, role, taken, special }: Made): void {
  const kind = role - 1;
  const heading = 3 * Math.sign((to & 7) - (from & 7)) + Math.sign((to >> 3) - (from >> 3)) + 4;
  const [attackers, defenders] = [after.attackersOf(to, 1), after.attackersOf(to, 0)];
  facts.push(
    MOVE.from(kind, from),
    MOVE.to(kind, to),
    MOVE.direction(kind, heading, within(distance(from, to), 1, 4)),
    MOVE.capture(kind, taken, sizeOf(after.dangerOn(to))),
    MOVE.leaves(kind, cheapest(before.attackersOf(from, 1)), Math.min(countOf(before.attackersOf(from, 0)), 2)),
    MOVE.meets(kind, cheapest(attackers), 3 * Math.min(countOf(attackers), 2) + Math.min(countOf(defenders), 2)),
  );
  if (role !== PAWN) facts.push(MOVE.freedom(kind, freedom(before, from), freedom(after, to)));
  if (special > 0) facts.push(MOVE.special(special));
  if (before.dangerOn(from) > 0 || before.pinOn(from) > 0)
    facts.push(MOVE.escapes(kind, sizeOf(before.dangerOn(from)), +(before.pinOn(from) > 0)));
}

/** 2 for a man who needed help or can now be won, and 1 for one whom the other side attacks or defends. */
function tension(survey: Survey, square: number): number {
  const isOwn = sideOf(survey.manOn(square)) === 0;
  return (isOwn ? before : survey).dangerOn(square) > 0 ? 2 : +(survey.attackersOf(square, 1) !== 0);
}

/** The men that he attacks or defends, before and after, and those beside him. */
function addContacts(facts: number[], { from, to, role, reach }: Made): void {
  for (const square of reach)
    if (after.manOn(square) !== 0)
      facts.push(MOVE.attacks(role - 1, kindOf(after.manOn(square)), tension(after, square)));
  for (const square of before.reach(role, from)) {
    const man = before.manOn(square);
    if (man !== 0 && square !== to && before.attackersOf(square, 1) + sideOf(man) !== 0)
      facts.push(MOVE.attacked(role - 1, kindOf(man), tension(before, square)));
  }
  for (let direction = 0; direction < 8; direction++) {
    const square = step(to, direction);
    if (square >= 0 && after.manOn(square) !== 0)
      facts.push(MOVE.neighbour(role === PAWN ? 0 : role === KING ? 2 : 1, direction, kindOf(after.manOn(square))));
  }
}

/** The men of either side who can be won or are pinned, and how the move changes that. */
function addThreats(facts: number[], { occupied }: Scene, { from, to, taken }: Made): void {
  let [worst, greatest, second] = [after.dangerOn(to), 0, 0];
  for (const square of occupied) {
    const man = after.manOn(square);
    if (square === from || square === to || man === 0) continue;
    const was = before.dangerOn(square);
    const is = after.dangerOn(square);
    if (was + is > 0) facts.push(MOVE.dangerChange(kindOf(man), sizeOf(was), sizeOf(is)));
    if (sideOf(man) === 0) worst = Math.max(worst, is);
    else if (is > 0) {
      second = Math.max(second, Math.min(greatest, is));
      greatest = Math.max(greatest, is);
      if (is > was && roleOf(man) !== PAWN)
        facts.push(MOVE.cornered(roleOf(man) - 1, Math.min(after.safeSquaresOf(square), 2)));
    }
    const pin = after.pinOn(square) || before.pinOn(square);
    if (after.pinOn(square) !== before.pinOn(square) && pin >= ROOK)
      facts.push(MOVE.pinChange(kindOf(man), pin - ROOK, +(after.pinOn(square) > 0)));
  }
  facts.push(MOVE.net(sizeOf(worth(taken)), sizeOf(worst), sizeOf(greatest)));
  if (second > 0) facts.push(MOVE.threats(sizeOf(greatest), sizeOf(second)));
}

/** Checks, and what each side could do to the other king next. */
function addKings(facts: number[], scene: Scene, { from, to, role, reach }: Made, move: NormalMove): void {
  const kind = role - 1;
  const [own, theirs] = [before.kingOf(0), before.kingOf(1)];
  const checkers = countOf(after.attackersOf(theirs, 0));
  const flights = after.safeSquaresOf(theirs);
  const isSafe = +(after.dangerOn(to) === 0);
  if (checkers > 0) facts.push(MOVE.check(kind, 2 * +reach.includes(theirs) + +(checkers > 1), isSafe));
  if (checkers > 0 || flights !== scene.flights)
    facts.push(MOVE.flights(+(checkers > 0), Math.min(flights, 4), isSafe));
  if (checkers > 0 && flights === 0 && afterMove(scene.position, move).isCheckmate()) facts.push(MOVE.mate(kind));
  facts.push(
    MOVE.theirKing(kind, Math.min(filesApart(to, theirs), 4), within((to >> 3) - (theirs >> 3), -6, 2)),
    MOVE.ownKing(kind, Math.min(filesApart(to, own), 3), within((to >> 3) - (own >> 3), -1, 4)),
    MOVE.approach(kind, nearing(from, to, theirs), nearing(from, to, own)),
  );
  for (const side of SIDES) {
    const [was, is] = [at(scene.tactics, side), tacticsOf(after, side)];
    if (is.pressure !== was.pressure)
      facts.push(MOVE.pressure(side, Math.min(is.pressure >> 1, 4), within(is.pressure - was.pressure, -2, 2)));
    for (let piece = 0; piece < 4; piece++)
      if ((is.checks ^ was.checks) & (1 << piece)) facts.push(MOVE.checks(side, piece, (is.checks >> piece) & 1));
    if (was.contact + is.contact > 0) facts.push(MOVE.contact(side, was.contact, is.contact));
    if (was.fork + is.fork > 0) facts.push(MOVE.fork(side, was.fork, is.fork));
  }
}

const gain = (side: number): number => (after.mobilityOf(side) - before.mobilityOf(side) + 1) >> 1;

/** Open files, outposts, passed pawns and room to move. */
function addStructure(facts: number[], { files, runners }: Scene, { from, to, role }: Made): void {
  const kind = role - 1;
  facts.push(
    MOVE.files(kind, files[from & 7] ?? 0, files[to & 7] ?? 0),
    MOVE.pawnsNear(kind, +after.canPawnReach(to, 0), +after.canPawnReach(to, 1)),
    MOVE.mobility(within(gain(0), -4, 4), within(gain(1), -3, 3)),
  );
  if (after.isPassedPawn(to)) {
    const outrunsKing = distance(after.kingOf(1), to | 56) > 8 - (to >> 3);
    facts.push(MOVE.passedPawn(to >> 3, +outrunsKing, +(after.manOn(to + 8) === 0)));
  }
  for (const pawn of runners) {
    const side = sideOf(before.manOn(pawn));
    const stop = pawn + (side === 0 ? 8 : -8);
    const gap = role === KING ? distance(to, stop) : filesApart(to, stop);
    facts.push(MOVE.chase(6 * side + kind, Math.min(gap, 4), nearing(from, to, stop)));
  }
}

const nearness = (square: number, { to }: Earlier): number => Math.min(distance(square, to), 5);

/** People look where the last move was made, and go on with what they began. */
function addHistory(facts: number[], { last, lastReach, own }: Scene, { from, to, role, reach }: Made): void {
  if (last) {
    facts.push(MOVE.nearLast(0, nearness(from, last), nearness(to, last)));
    const touches = 2 * +lastReach.includes(from) + +lastReach.includes(to);
    if (touches > 0 || reach.includes(last.to))
      facts.push(MOVE.answersLast(role - 1, touches, +reach.includes(last.to)));
    if (to === last.to) facts.push(MOVE.takesLast(role - 1, +(last.taken > 0), sizeOf(after.dangerOn(to))));
  }
  if (own[0]) facts.push(MOVE.nearLast(1, nearness(from, own[0]), nearness(to, own[0])));
  for (const [age, move] of own.entries()) {
    if (!move) continue;
    const link = 2 * +(from === move.to) + +(to === move.from);
    if (link > 0 || reach.includes(move.to)) facts.push(MOVE.followsOwn(age, role - 1, link));
  }
}

/** Of the position after `ply` moves. No later move is looked at. */
export function featuresOf(course: Course, ply: number): Features {
  const scene = sceneOf(course, ply);
  const legal = legalMoves(scene.position);
  const moves = legal.map((move) => {
    const made = make(scene, move);
    const facts: number[] = [];
    addPath(facts, made);
    addContacts(facts, made);
    addThreats(facts, scene, made);
    addKings(facts, scene, made, move);
    addStructure(facts, scene, made);
    addHistory(facts, scene, made);
    return facts;
  });
  return { board: boardFacts(scene), legal, moves };
}

/** The engine's score, and how much of it the material does not explain: there may be something to find. */
export function scoreFacts({ board, turn }: Chess, score: Score): number[] {
  let pawns = 0;
  for (const [, { color, role }] of board) pawns += (color === turn ? 1 : -1) * worth(ROLES[role]);
  const cp = leadOf(turn, score);
  return [
    SCORE.size(10 + Math.sign(cp) * Math.floor(Math.sqrt(Math.abs(cp) / 10))),
    SCORE.beyondMaterial(within(Math.round(cp / 100) - within(pawns, -10, 10) + 10, -8, 8)),
  ];
}
