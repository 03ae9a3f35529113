import type { Chess } from 'chessops/chess';
import { makeUci, opposite } from 'chessops/util';
import { at } from '../src/at.ts';
import type { Game } from '../src/chess/game.ts';
import { type Phase, phaseOf } from '../src/chess/phase.ts';
import { positionsOf } from '../src/chess/position.ts';
import type { PoolGame } from './invented-digest.ts';
import { seededRandom } from './random.ts';

export interface VariedGame extends PoolGame {
  /** Seconds on each clock at the start. There is no increment. */
  initial: number;
  phases: Phase[];
  /** For each move: whether it takes nothing and leaves a piece to be taken, as the next line then does. */
  hangsPiece: boolean[];
}

/** Bullet, blitz and rapid. With two speeds, a weakness in one would tie with a strength in the other. */
const INITIAL_TIMES = [120, 300, 900];
const INSTANT_SHARE = 0.3;

/** Each side plays some moves at once, and thinks over the rest at its own pace, so time runs short at any move. */
function inventClocks(plies: number, initial: number, random: () => number): number[] {
  const sides = [0, 1].map(() => ({ left: initial, pace: 0.05 + 0.15 * random() }));
  return Array.from({ length: plies }, (_, ply) => {
    const side = at(sides, ply % 2);
    if (random() >= INSTANT_SHARE) side.left *= 1 - side.pace;
    return side.left;
  });
}

/** Takes an undefended piece if it can. Otherwise any move but the one played, which could then be no error. */
function inventLine(position: Chess, played: string | undefined): { line: string[]; takesPiece: boolean } {
  const { board, turn } = position;
  const pieces = board[opposite(turn)].diff(board.pawn);
  const isFree = (square: number) =>
    pieces.has(square) && position.kingAttackers(square, opposite(turn), board.occupied).isEmpty();
  // Not by pawns, which may have to promote.
  const moves = [...board[turn].diff(board.pawn)].flatMap((from) =>
    [...position.dests(from)].map((to) => ({ from, to })),
  );
  const capture = moves.find(({ to }) => isFree(to));
  const move = capture ?? moves.find((other) => makeUci(other) !== played);
  return { line: move ? [makeUci(move)] : [], takesPiece: capture !== undefined };
}

/** The games with what the other kinds of finding look at: speeds, clocks that run low, and lines. */
export function variedPool(games: readonly Game[], seed: number): VariedGame[] {
  const random = seededRandom(seed);
  return games.flatMap((game) => {
    const positions = positionsOf(game);
    const lines = positions.map((position, ply) => inventLine(position, game.moves[ply]));
    const menAt = (ply: number) => at(positions, ply).board.occupied.size();
    const common = {
      ...game,
      phases: positions.map(phaseOf),
      lines: lines.map(({ line }) => line),
      hangsPiece: game.moves.map((_, ply) => menAt(ply) === menAt(ply + 1) && at(lines, ply + 1).takesPiece),
    };
    return INITIAL_TIMES.map((initial) => ({
      ...common,
      tags: { ...game.tags, TimeControl: `${initial}+0` },
      initial,
      clocks: inventClocks(game.moves.length, initial, random),
    }));
  });
}
