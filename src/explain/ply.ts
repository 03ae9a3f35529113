import type { Chess } from 'chessops/chess';
import type { NormalMove, Role, Square } from 'chessops/types';
import { makeUci } from 'chessops/util';
import { at } from '../at.ts';
import { numbered, numberedLine, turnOf } from '../chess/notation.ts';
import { afterMove, moveOf } from '../chess/position.ts';
import { sanBetween } from '../chess/san.ts';
import { VALUES } from './board.ts';

export interface Ply {
  move: NormalMove;
  before: Chess;
  after: Chess;
  role: Role;
  captured: Role | undefined;
}

export function makePly(before: Chess, move: NormalMove): Ply {
  const role = before.board.getRole(move.from) ?? 'pawn';
  const target = before.board.get(move.to);
  const isEnPassant = role === 'pawn' && move.to === before.epSquare;
  const captured = isEnPassant ? 'pawn' : target?.color === before.turn ? undefined : target?.role;
  return { move, before, after: afterMove(before, move), role, captured };
}

export const plyOf = (before: Chess, uci: string): Ply => makePly(before, moveOf(uci));

export function pliesOf(start: Chess, line: readonly string[]): Ply[] {
  let position = start;
  return line.map((uci) => {
    const ply = plyOf(position, uci);
    position = ply.after;
    return ply;
  });
}

export const worthOf = ({ captured, move }: Ply): number =>
  (captured ? VALUES[captured] : 0) + (move.promotion ? VALUES[move.promotion] - VALUES.pawn : 0);

/** In pawns, for the side that moves first. */
export const balanceOf = (plies: readonly Ply[]): number =>
  plies.reduce((sum, ply, index) => sum + (index % 2 === 0 ? worthOf(ply) : -worthOf(ply)), 0);

export const takesPiece = (ply: Ply | undefined): ply is Ply => ply?.captured !== undefined && ply.captured !== 'pawn';

export const isCastling = ({ role, before, move }: Ply): boolean =>
  role === 'king' && before.board[before.turn].has(move.to);

/** It takes back no more than was just taken, so it wins nothing. */
export const isRecapture = (ply: Ply, previous: Ply | undefined): previous is Ply =>
  previous?.captured !== undefined && previous.move.to === ply.move.to && worthOf(ply) <= worthOf(previous);

export const isForcing = (ply: Ply): boolean => worthOf(ply) > 0 || ply.after.isCheck();

/** Where the piece that a move takes stands, which is another square only en passant. */
export const victimOf = ({ before, move }: Ply): Square =>
  before.board.has(move.to) ? move.to : move.to + (before.turn === 'white' ? -8 : 8);

/** Where the piece that `plies[taken]` captures stood after `plies[since]`. */
export function originOf(plies: readonly Ply[], taken: number, since: number): Square {
  const capture = at(plies, taken);
  const theirs = plies.slice(since + 1, taken).filter(({ before }) => before.turn !== capture.before.turn);
  return theirs.reduceRight((square, { move }) => (move.to === square ? move.from : square), victimOf(capture));
}

/** The attacker's capture of the piece that stands on `square` after the move at `index`, wherever it goes first. */
export function captureOf(plies: readonly Ply[], index: number, square: Square): Ply | undefined {
  let standing = square;
  for (const [step, ply] of plies.slice(index + 1).entries()) {
    const isOwners = step % 2 === 0;
    if (isOwners && ply.move.from === standing) standing = ply.move.to;
    if (!isOwners && ply.move.to === standing) return ply.captured && ply;
  }
  return undefined;
}

export const uciOf = ({ move }: Ply): string => makeUci(move);

export const sanOfPly = ({ before, move, after }: Ply): string => sanBetween(before, move, after);

export const numberedPly = (ply: Ply): string => numbered(turnOf(ply.before), sanOfPly(ply));

/** As people write a line. A lone move needs no number. */
export function movesOf(plies: readonly Ply[]): string {
  const sans = plies.map(sanOfPly);
  return (sans.length === 1 ? sans : numberedLine(turnOf(at(plies, 0).before), sans)).join(' ');
}

/** The first mover's moves. */
export const everyOther = (plies: readonly Ply[]): Ply[] => plies.filter((_, index) => index % 2 === 0);
