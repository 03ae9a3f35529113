// The endgame course, and which of its lessons a position from a game belongs to.

import type { Chess } from 'chessops/chess';
import { opposite } from 'chessops/util';
import { withoutCounters } from '../../chess/position.ts';
import { piecesOf } from '../../explain/board.ts';

export type EndgameGoal = 'win' | 'draw';

interface EndgameEntry {
  goal: EndgameGoal;
  /** The practice rating from which it is offered unasked. */
  from: number;
  /** The player is to move. `bench/course.ts` checks that each has the result that is asked for. */
  fens: readonly string[];
}

/** In the order in which they are learnt. */
export const ENDGAMES = {
  twoRooks: {
    goal: 'win',
    from: 0,
    fens: ['8/8/3k4/R7/8/8/8/4K2R w - - 0 1', '8/8/8/4k3/8/8/8/R3K2R w - - 0 1', 'r6r/4k3/8/8/3K4/8/8/8 b - - 0 1'],
  },
  queenMate: {
    goal: 'win',
    from: 0,
    fens: ['7k/8/8/8/8/2K5/8/5Q2 w - - 0 1', '8/8/8/4k3/8/8/8/3QK3 w - - 0 1', 'q6k/8/8/8/3K4/8/8/8 b - - 0 1'],
  },
  rookMate: {
    goal: 'win',
    from: 0,
    fens: ['4k3/8/8/3K4/8/8/8/7R w - - 0 1', '7r/8/8/2k5/8/8/4K3/8 b - - 0 1', '8/8/8/4k3/8/8/8/R3K3 w - - 0 1'],
  },
  pawnSquare: {
    goal: 'draw',
    from: 0,
    fens: ['7k/8/8/8/1p6/8/5K2/8 w - - 0 1', '8/8/8/1P3k2/8/8/8/7K b - - 0 1', 'k7/8/1K6/6p1/8/8/8/8 w - - 0 1'],
  },
  keySquares: {
    goal: 'win',
    from: 900,
    fens: ['4k3/8/8/4K3/8/8/4P3/8 w - - 0 1', '8/3p4/3k4/8/8/3K4/8/8 b - - 0 1', '8/8/2k5/8/8/8/5P2/5K2 w - - 0 1'],
  },
  opposition: {
    goal: 'draw',
    from: 900,
    fens: ['4k3/8/8/4K3/4P3/8/8/8 b - - 0 1', '8/8/8/8/4pk2/8/4K3/8 w - - 0 1', '8/8/2k5/8/2P5/2K5/8/8 b - - 0 1'],
  },
  queenVsPawn: {
    goal: 'win',
    from: 1200,
    fens: ['8/3K4/1Q6/8/8/8/3pk3/8 w - - 0 1', '8/3KP3/8/8/6k1/8/q7/8 b - - 0 1', '8/5Q2/8/5K2/8/8/1pk5/8 w - - 0 1'],
  },
  rookVsPawn: {
    goal: 'win',
    from: 1300,
    fens: ['7K/8/2k5/1p6/8/8/8/6R1 w - - 0 1', '1r6/8/8/8/6P1/5K2/8/k7 b - - 0 1', '8/8/5K2/8/2kp4/8/8/7R w - - 0 1'],
  },
  lucena: {
    goal: 'win',
    from: 1400,
    fens: [
      '3K4/3P1k2/8/8/8/8/2r5/4R3 w - - 0 1',
      '5r2/7R/8/8/8/8/4K1p1/6k1 b - - 0 1',
      '2K1k3/2P5/8/8/8/8/1r6/3R4 w - - 0 1',
    ],
  },
  philidor: {
    goal: 'draw',
    from: 1400,
    fens: ['4k3/7R/r7/4PK2/8/8/8/8 b - - 0 1', 'R7/8/8/8/4pk2/8/1r6/4K3 w - - 0 1', '3k4/R7/8/2KP4/8/8/8/7r b - - 0 1'],
  },
} as const satisfies Record<string, EndgameEntry>;

export type Endgame = keyof typeof ENDGAMES;

export const ENDGAME_NAMES = Object.keys(ENDGAMES) as Endgame[];

export const isEndgame = (name: string): name is Endgame => Object.hasOwn(ENDGAMES, name);

/** The lesson that starts from this position. */
export const endgameStartingAt = (fen: string): Endgame | undefined =>
  ENDGAME_NAMES.find((name) => ENDGAMES[name].fens.some((each) => withoutCounters(each) === withoutCounters(fen)));

/** With more, a rook ending is decided by other things than these two positions. */
const MOST_PAWNS_WITH_ROOKS = 5;

/** The lesson for an ending in which the side to move let that result go. */
export function endgameFor(position: Chess, goal: EndgameGoal): Endgame | undefined {
  const { board, turn } = position;
  const [own, other] = [piecesOf(position, turn), piecesOf(position, opposite(turn))];
  const [ownPawns, otherPawns] = [board.pieces(turn, 'pawn'), board.pieces(opposite(turn), 'pawn')];
  const [hasQueen, rooks] = [own.intersects(board.queen), own.intersect(board.rook).size()];
  if (own.isEmpty() && other.isEmpty()) {
    if (goal === 'win') return 'keySquares';
    const isRace = ownPawns.isEmpty() && otherPawns.size() === 1;
    return isRace ? 'pawnSquare' : 'opposition';
  }
  if (other.isEmpty() && goal === 'win') {
    const isBare = otherPawns.isEmpty() || own.moreThanOne();
    if (hasQueen) return isBare ? 'queenMate' : 'queenVsPawn';
    if (rooks > 0) return rooks > 1 ? 'twoRooks' : isBare ? 'rookMate' : 'rookVsPawn';
  }
  const isRookEnding = [own, other].every((pieces) => pieces.size() === 1 && pieces.intersects(board.rook));
  if (!isRookEnding || board.pawn.size() > MOST_PAWNS_WITH_ROOKS) return undefined;
  return goal === 'win' ? 'lucena' : 'philidor';
}
