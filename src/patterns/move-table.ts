import { opposite } from 'chessops/util';
import { at } from '../at.ts';
import { SHORT_OF_TIME_SHARE, type SideClock, secondsSpentOn } from '../chess/time/clock.ts';
import { isAtOnce } from '../chess/time/speed.ts';
import { DECIDED_CP } from '../grading/loss.ts';
import { DigestMoves, FIRST_ERROR } from '../history/digest-moves.ts';
import type { History, HistoryGame } from '../history/history.ts';

/**
 * Bits of `MoveTable.traits`. From a position that `wasWon`, a move is undecided only if it is bad, so whoever is
 * winning more often would seem to err more. Such moves count in the rates shown, but in no test.
 */
export const TRAITS = { timed: 1, shortOfTime: 2, fast: 4, ahead: 8, behind: 16, afterError: 32, wasWon: 64 } as const;

/** Early moves are quick for everybody, and right. */
export const FIRST_THINKING_MOVE = 9;
const AHEAD_CP = 150;

export const [OWN, OPPONENT] = [0, 1];

/** Both sides' undecided moves, in columns, game after game. */
export interface MoveTable {
  games: readonly HistoryGame[];
  length: number;
  /** Game `g` has the rows from `starts[g]` up to `starts[g + 1]`. */
  starts: Uint32Array;
  side: Uint8Array;
  ply: Uint16Array;
  number: Uint16Array;
  label: Uint8Array;
  penalty: Uint8Array;
  loss: Uint16Array;
  phase: Uint8Array;
  traits: Uint8Array;
  motifs: Uint16Array;
  /** Indexes into `STORED_CAUSES`. */
  causes: Uint8Array;
  /** The rows that are errors. Game `g` has those from `errorStarts[g]` up to `errorStarts[g + 1]`. */
  errors: number[];
  errorStarts: Uint32Array;
  /** The rows that count in tests. One side of game `g` has those from `testedStarts[2 * g + side]` up to the next. */
  tested: Uint32Array;
  testedStarts: Uint32Array;
  /** How many of each game's rows are the player's. */
  ownRows: Uint16Array;
  /** The player's moves, decided ones included. */
  ownMoves: number;
  ownDecided: number;
}

function clockTraits(moves: DigestMoves, ply: number, clock: SideClock | null): number {
  const number = moves.number(ply);
  if (!clock || clock.initial === 0 || number < FIRST_THINKING_MOVE) return 0;
  const left = moves.clock(ply - 2);
  const after = moves.clock(ply);
  if (Number.isNaN(left - after)) return 0;
  if (left < SHORT_OF_TIME_SHARE * clock.initial) return TRAITS.timed | TRAITS.shortOfTime;
  const spent = secondsSpentOn(clock, number, left, after);
  return TRAITS.timed | (spent !== null && isAtOnce(clock, spent) ? TRAITS.fast : 0);
}

function traitsOf(moves: DigestMoves, ply: number, clock: SideClock | null): number {
  const before = moves.before(ply);
  const standing = before >= AHEAD_CP ? TRAITS.ahead : before <= -AHEAD_CP ? TRAITS.behind : 0;
  const afterError = ply >= 2 && moves.label(ply - 2) >= FIRST_ERROR ? TRAITS.afterError : 0;
  return (before >= DECIDED_CP ? TRAITS.wasWon : 0) | standing | afterError | clockTraits(moves, ply, clock);
}

function addGame(table: MoveTable, index: number, moves: DigestMoves): void {
  const game = at(table.games, index);
  const firstOwn = moves.firstPlyOf(game.color);
  const [ownClock, theirClock] = [game.clock[game.color], game.clock[opposite(game.color)]];
  for (let ply = 0; ply < moves.length; ply++) {
    const isOwn = ply % 2 === firstOwn;
    if (isOwn) table.ownMoves++;
    if (moves.isDecided(ply)) {
      if (isOwn) table.ownDecided++;
      continue;
    }
    const row = table.length++;
    table.side[row] = isOwn ? OWN : OPPONENT;
    table.ply[row] = ply;
    table.number[row] = moves.number(ply);
    table.label[row] = moves.label(ply);
    table.penalty[row] = moves.penalty(ply);
    table.loss[row] = moves.loss(ply);
    table.phase[row] = moves.phase(ply);
    table.traits[row] = traitsOf(moves, ply, isOwn ? ownClock : theirClock);
    table.motifs[row] = moves.motifs(ply);
    table.causes[row] = moves.causeCode(ply);
    if (isOwn) table.ownRows[index] = (table.ownRows[index] ?? 0) + 1;
    if (moves.label(ply) >= FIRST_ERROR) table.errors.push(row);
  }
  table.starts[index + 1] = table.length;
  table.errorStarts[index + 1] = table.errors.length;
}

function listTested({ starts, side, traits, tested, testedStarts }: MoveTable, game: number): void {
  let place = testedStarts[2 * game] ?? 0;
  for (let whose = OWN; whose <= OPPONENT; whose++) {
    for (let row = starts[game] ?? 0, end = starts[game + 1] ?? 0; row < end; row++)
      if (side[row] === whose && isTested(traits, row)) tested[place++] = row;
    testedStarts[2 * game + whose + 1] = place;
  }
}

export function moveTableOf({ games, scale }: Pick<History, 'games' | 'scale'>): MoveTable {
  const digests = games.map((game) => new DigestMoves(game.moves, scale));
  const room = digests.reduce((sum, moves) => sum + moves.length, 0);
  const table: MoveTable = {
    games,
    length: 0,
    starts: new Uint32Array(games.length + 1),
    side: new Uint8Array(room),
    ply: new Uint16Array(room),
    number: new Uint16Array(room),
    label: new Uint8Array(room),
    penalty: new Uint8Array(room),
    loss: new Uint16Array(room),
    phase: new Uint8Array(room),
    traits: new Uint8Array(room),
    motifs: new Uint16Array(room),
    causes: new Uint8Array(room),
    errors: [],
    errorStarts: new Uint32Array(games.length + 1),
    tested: new Uint32Array(room),
    testedStarts: new Uint32Array(2 * games.length + 1),
    ownRows: new Uint16Array(games.length),
    ownMoves: 0,
    ownDecided: 0,
  };
  for (const [index, moves] of digests.entries()) {
    addGame(table, index, moves);
    listTested(table, index);
  }
  return table;
}

export const isTested = (traits: Uint8Array, row: number): boolean => ((traits[row] ?? 0) & TRAITS.wasWon) === 0;
