import { Chess, type Context, IllegalSetup, normalizeMove } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { COLORS, type Color, isNormal, type NormalMove } from 'chessops/types';
import { makeUci, opposite, parseUci } from 'chessops/util';
import { quickFen } from './fen.ts';
import type { GameLine } from './game.ts';
import { QuickChess } from './quick-chess.ts';

const SETUP_FAULTS: Record<string, string> = {
  [IllegalSetup.Empty]: 'the board is empty',
  [IllegalSetup.Kings]: 'each side needs exactly one king',
  [IllegalSetup.OppositeCheck]: 'the side that is not to move is in check',
  [IllegalSetup.PawnsOnBackrank]: 'a pawn stands on the first or last rank',
};

// Engines crash or hang on material that no game can reach, and chessops does not check it.
function hasReachableMaterial({ board }: Chess, color: Color): boolean {
  const beyond = (role: 'queen' | 'rook' | 'bishop' | 'knight', usual: number) =>
    Math.max(0, board.pieces(color, role).size() - usual);
  const promoted = beyond('queen', 1) + beyond('rook', 2) + beyond('bishop', 2) + beyond('knight', 2);
  return board.pieces(color, 'pawn').size() + promoted <= 8;
}

/** A position that is safe to give to an engine, or why the FEN is not one. */
export function parsePosition(fen: string): Chess | { fault: string } {
  const setup = parseFen(fen.trim().replace(/\s+/g, ' '));
  if (setup.isErr) return { fault: 'it is not written as a FEN' };
  if (setup.value.pockets || setup.value.remainingChecks) return { fault: 'it belongs to another variant' };
  const parsed = Chess.fromSetup(setup.value);
  if (parsed.isErr) return { fault: SETUP_FAULTS[parsed.error.message] ?? 'it is not legal' };
  const position = QuickChess.copyOf(parsed.value);
  if (!COLORS.every((color) => hasReachableMaterial(position, color))) {
    return { fault: 'one side has more pieces than a game can give it' };
  }
  if (position.ctx().checkers.size() > 2) return { fault: 'the king is in check from three pieces' };
  return position;
}

export function startPosition(fen: string | null): Chess {
  if (fen === null) return QuickChess.copyOf(Chess.default());
  const position = parsePosition(fen);
  if ('fault' in position) throw new Error(`The position ${fen} cannot be used: ${position.fault}`);
  return position;
}

export const fenOf = (position: Chess): string => quickFen(position);

/** The same for equal positions, whatever the move order and move number. */
export const epdOf = (position: Chess): string => withoutCounters(fenOf(position));

/** A FEN without its move counters, which differ between two ways to one position. */
export const withoutCounters = (fen: string): string => fen.split(' ', 4).join(' ');

/** Counted from White's first move, even in a game that was set up later. */
export const pliesTo = ({ fullmoves, turn }: Chess): number => (fullmoves - 1) * 2 + (turn === 'white' ? 0 : 1);

export const UCI_MOVE = /^[a-h][1-8][a-h][1-8][qrbn]?$/;

/** Negative for none. It makes no strings, which is what makes chessops' `parseUci` slow. */
function squareAt(uci: string, index: number): number {
  const file = uci.charCodeAt(index) - 97;
  const rank = uci.charCodeAt(index + 1) - 49;
  return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? 8 * rank + file : -1;
}

/** For moves that have already been checked. */
export function moveOf(uci: string): NormalMove {
  const from = squareAt(uci, 0);
  const to = squareAt(uci, 2);
  if (uci.length === 4 && from >= 0 && to >= 0) return { from, to, promotion: undefined };
  const move = parseUci(uci);
  if (!move || !isNormal(move)) throw new Error(`${uci} is not a UCI move`);
  return move;
}

/** Takes castling in either spelling. chessops would also take a king's step onto any piece of its own for that. */
export function legalForm(position: Chess, written: NormalMove): NormalMove | undefined {
  if (!position.isLegal(written)) return undefined;
  const move = normalizeMove(position, written);
  const isTwoSteps = written.from % 8 === 4 && Math.abs(written.to - written.from) === 2;
  return isNormal(move) && (move.to === written.to || isTwoSteps) ? move : undefined;
}

export function legalMove(position: Chess, uci: string): NormalMove | undefined {
  const parsed = parseUci(uci);
  return parsed && isNormal(parsed) ? legalForm(position, parsed) : undefined;
}

export function afterMove(position: Chess, move: NormalMove): Chess {
  const next = position.clone();
  next.play(move);
  return next;
}

/** After a null move. */
export function passed(position: Chess): Chess {
  const next = position.clone();
  if (next.turn === 'black') next.fullmoves++;
  next.turn = opposite(next.turn);
  next.epSquare = undefined;
  return next;
}

/** Every position of a game, the start first. */
export function positionsOf({ fen, moves }: Pick<GameLine, 'fen' | 'moves'>): Chess[] {
  let position = startPosition(fen);
  const positions = [position];
  for (const uci of moves) {
    position = afterMove(position, moveOf(uci));
    positions.push(position);
  }
  return positions;
}

export function positionAt({ fen, moves }: Pick<GameLine, 'fen' | 'moves'>, ply: number): Chess {
  const position = startPosition(fen);
  for (const uci of moves.slice(0, ply)) position.play(moveOf(uci));
  return position;
}

/** Settles nearly every position without a look at the pieces. */
function canPushTwoPawns({ board, turn }: Chess, { checkers, blockers }: Context): boolean {
  if (checkers.nonEmpty()) return false;
  const free = board.pawn.intersect(turn === 'white' ? board.white : board.black).diff(blockers);
  return (turn === 'white' ? free.shl64(8) : free.shr64(8)).diff(board.occupied).moreThanOne();
}

export function hasOneLegalMove(position: Chess): boolean {
  const context = position.ctx();
  if (canPushTwoPawns(position, context)) return false;
  let moves = 0;
  for (const from of position.board[position.turn]) {
    const dests = position.dests(from, context);
    const promotes = position.board.pawn.has(from) && from >> 3 === (position.turn === 'white' ? 6 : 1);
    moves += dests.size() * (promotes ? 4 : 1);
    if (moves > 1) return false;
  }
  return moves === 1;
}

export function legalMoves(position: Chess): NormalMove[] {
  const moves: NormalMove[] = [];
  for (const [from, dests] of position.allDests()) {
    for (const to of dests) {
      if (position.board.pawn.has(from) && (to < 8 || to >= 56)) {
        for (const promotion of ['queen', 'knight', 'rook', 'bishop'] as const) moves.push({ from, to, promotion });
      } else moves.push({ from, to });
    }
  }
  return moves;
}

/** Every legal move but one, in UCI. */
export const movesOtherThan = (position: Chess, uci: string): string[] =>
  legalMoves(position)
    .map(makeUci)
    .filter((move) => move !== uci);

/** Whether castling here needs Chess960's rules. */
export function needsChess960({ board, castles }: Chess): boolean {
  return COLORS.some((color) => {
    const { a, h } = castles.rook[color];
    if (a === undefined && h === undefined) return false;
    return (board.kingOf(color) ?? 0) % 8 !== 4 || (a ?? 0) % 8 !== 0 || (h ?? 7) % 8 !== 7;
  });
}
