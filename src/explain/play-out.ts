import type { Chess } from 'chessops/chess';
import type { NormalMove, Role } from 'chessops/types';
import { at } from '../at.ts';
import { afterMove, moveOf } from '../chess/position.ts';
import { attackersOf, VALUES, valueAt } from './board.ts';

export interface Ply {
  move: NormalMove;
  before: Chess;
  after: Chess;
  role: Role;
  captured: Role | undefined;
}

/** A line as far as its point: the mate, or the capture that wins material for good. */
export interface PlayOut {
  plies: Ply[];
  /** The move that led to the line's first position. */
  previous: Ply | undefined;
  /** The reply to its last move, where the engine gave one. */
  answer?: Ply;
  mates: boolean;
  /** The pawns' worth of material that the side to move comes out ahead by. */
  gain: number;
}

/** Beyond this a short search's line is a guess, and no club player would call it one tactic. */
const LAST_TACTICAL_PLY = 6;
const LEAST_PIECE_GAIN = 2;

export function plyOf(before: Chess, uci: string): Ply {
  const move = moveOf(uci);
  const role = before.board.getRole(move.from) ?? 'pawn';
  const target = before.board.get(move.to);
  const isEnPassant = role === 'pawn' && move.to === before.epSquare;
  const captured = isEnPassant ? 'pawn' : target?.color === before.turn ? undefined : target?.role;
  return { move, before, after: afterMove(before, move), role, captured };
}

function pliesOf(start: Chess, line: readonly string[]): Ply[] {
  let position = start;
  return line.map((uci) => {
    const ply = plyOf(position, uci);
    position = ply.after;
    return ply;
  });
}

export const worthOf = ({ captured, move }: Ply): number =>
  (captured ? VALUES[captured] : 0) + (move.promotion ? VALUES[move.promotion] - VALUES.pawn : 0);

export const takesPiece = (ply: Ply | undefined): ply is Ply => ply?.captured !== undefined && ply.captured !== 'pawn';

export const isLast = ({ plies }: PlayOut, index: number): boolean => index === plies.length - 1;

/** The first mover's material balance after each of their moves has been answered. */
function balances(plies: readonly Ply[], opening: number): number[] {
  const result: number[] = [];
  let balance = opening;
  for (let index = 0; index < plies.length; index += 2) {
    const own = at(plies, index);
    const reply = plies[index + 1];
    // A line can stop in the middle of an exchange.
    const canBeRetaken = worthOf(own) > 0 && attackersOf(own.after, own.move.to, own.after.turn).nonEmpty();
    const assumedReply = canBeRetaken ? Math.min(valueAt(own.after, own.move.to), worthOf(own)) : 0;
    balance += worthOf(own) - (reply ? worthOf(reply) : assumedReply);
    result.push(balance);
  }
  return result;
}

/** What `previous` took counts against the gain: all of it, or only as far as the line's first move takes it back. */
export function playOut(
  start: Chess,
  line: readonly string[],
  previous?: Ply,
  debt: 'all' | 'recaptureOnly' = 'all',
): PlayOut {
  const plies = pliesOf(start, line);
  if (plies.length % 2 === 1 && plies.at(-1)?.after.isCheckmate()) return { plies, previous, mates: true, gain: 0 };
  const taken = previous ? worthOf(previous) : 0;
  const retaken = plies[0] && plies[0].move.to === previous?.move.to ? worthOf(plies[0]) : 0;
  const totals = balances(plies, 0 - (debt === 'all' ? taken : Math.min(taken, retaken)));
  // A gain that is given back one move later, and not regained, was only part of an exchange.
  const lasting = totals.map((total, index) =>
    Math.min(total, Math.max(totals[index + 1] ?? total, totals[index + 2] ?? totals[index + 1] ?? total)),
  );
  const reach = lasting.slice(0, LAST_TACTICAL_PLY / 2 + 1);
  const isPoint = (least: number) => (gain: number, index: number) =>
    gain >= least && worthOf(at(plies, index * 2)) > 0;
  const piece = reach.findIndex(isPoint(LEAST_PIECE_GAIN));
  const point = piece >= 0 ? piece : reach.findIndex(isPoint(1));
  if (point < 0) return { plies: [], previous, mates: false, gain: Math.min(0, reach.at(-1) ?? 0) };
  return {
    plies: plies.slice(0, point * 2 + 1),
    previous,
    answer: plies[point * 2 + 1],
    mates: false,
    gain: at(reach, point),
  };
}
