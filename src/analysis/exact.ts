// Moves that leave three men need no search. The table knows nothing of the game so far, so the draws by rule are added here.

import { type Chess, equalsIgnoreMoves } from 'chessops/chess';
import { COLORS } from 'chessops/types';
import { makeUci, squareFile, squareRank } from 'chessops/util';
import { FIFTY_MOVES_IN_PLIES } from '../chess/ending.ts';
import type { Evaluation } from '../chess/evaluation.ts';
import { afterMove, fenOf, legalMoves, positionsOf } from '../chess/position.ts';
import { rankOf, seenBy } from '../chess/score.ts';
import type { SearchRequest } from '../chess/search.ts';
import { hasThreeMenAtMost, pliesToMate, strongerIn } from '../chess/three-men.ts';
import { distance } from '../explain/pawns.ts';

const NEVER = Number.POSITIVE_INFINITY;
/** Fifty moves, and the longest mate after a pawn's move. */
const MOST_PLIES = FIFTY_MOVES_IN_PLIES + 56;
const MATE_WORTH = 1000;
const LINE_PLIES = { won: 16, drawn: 8 };

interface Option {
  uci: string;
  after: Chess;
}

const optionsIn = (position: Chess): Option[] =>
  legalMoves(position).map((move) => ({ uci: makeUci(move), after: afterMove(position, move) }));

/** Among moves of one value, a person takes the man, keeps it, pushes the pawn, or heads for the square before it. */
function appealOf({ after }: Option): number {
  const { board, turn } = after;
  const man = board.occupied.diff(board.king).first();
  const king = board.king.diff(board[turn]).first();
  if (man === undefined || king === undefined) return 100;
  if (after.dests(board.kingOf(turn) ?? 0).has(man)) return -100;
  const ahead = man + (board.white.has(man) ? 8 : -8);
  const gap = Math.hypot(squareFile(king) - squareFile(ahead), squareRank(king) - squareRank(ahead));
  return (after.halfmoves === 0 ? 10 : 0) - gap;
}

const byNearestMate = (a: Chess, b: Chess): number => pliesToMate(a) - pliesToMate(b) || 0;

/** On the shortest way to mate, every ply brings it one nearer at least, and kings go a step at a time. */
function mayBeOnTheWay(from: Chess, to: Chess): boolean {
  const steps = COLORS.map((color) => distance(from.board.kingOf(color) ?? 0, to.board.kingOf(color) ?? 0));
  const plies = Math.max(1, 2 * Math.max(...steps) - 1);
  return from.board.pawn.equals(to.board.pawn) && pliesToMate(to) + plies <= pliesToMate(from);
}

class Solver {
  /** Positions that have stood twice, and are drawn if they come again. A shortest mate repeats none of its own. */
  readonly #barred: Chess[];
  readonly #proofs = new Map<string, boolean>();

  constructor(history: readonly Chess[]) {
    this.#barred = history
      .filter(hasThreeMenAtMost)
      .filter((position, index, all) => all.slice(0, index).some((earlier) => equalsIgnoreMoves(earlier, position)));
  }

  /** The best `count` of one side's moves, each with the plies to mate after it. */
  best(options: readonly Option[], count: number): (Option & { plies: number })[] {
    const found: (Option & { plies: number; worth: number })[] = [];
    for (const option of options.toSorted((a, b) => byNearestMate(a.after, b.after))) {
      // The rules can only put a mate off, so no later move is better for the side that gives it.
      const bar = found[count - 1];
      if (bar && bar.worth > 0 && bar.plies !== NEVER && bar.plies <= pliesToMate(option.after)) break;
      const plies = this.#pliesToMate(option.after);
      const isDefending = strongerIn(option.after) === option.after.turn;
      const worth = plies === NEVER ? appealOf(option) : (isDefending ? -1 : 1) * (MATE_WORTH - plies);
      found.push({ ...option, plies, worth });
      found.sort((a, b) => b.worth - a.worth);
    }
    return found.slice(0, count);
  }

  lineFrom({ uci, after }: Option, length: number): string[] {
    const isOver = length === 1 || after.isInsufficientMaterial() || this.#isDrawnByRule(after);
    const [next] = isOver ? [] : this.best(optionsIn(after), 1);
    return next ? [uci, ...this.lineFrom(next, length - 1)] : [uci];
  }

  #isDrawnByRule(position: Chess): boolean {
    return (
      position.halfmoves >= FIFTY_MOVES_IN_PLIES || this.#barred.some((barred) => equalsIgnoreMoves(barred, position))
    );
  }

  #pliesToMate(position: Chess): number {
    let plies = pliesToMate(position);
    if (this.#matesWithin(position, plies)) return plies;
    if (!this.#matesWithin(position, MOST_PLIES)) return NEVER;
    while (!this.#matesWithin(position, plies)) plies += 2;
    return plies;
  }

  #matesWithin(position: Chess, plies: number): boolean {
    const [least, left] = [pliesToMate(position), FIFTY_MOVES_IN_PLIES - position.halfmoves];
    if (least === 0) return true;
    if (least === NEVER || least > plies || this.#isDrawnByRule(position)) return false;
    if (least <= left && !this.#barred.some((barred) => mayBeOnTheWay(position, barred))) return true;
    if (least > left && position.board.pawn.isEmpty()) return false;
    const key = `${fenOf(position)} ${plies}`;
    const proof = this.#proofs.get(key) ?? this.#prove(position, plies);
    this.#proofs.set(key, proof);
    return proof;
  }

  #prove(position: Chess, plies: number): boolean {
    const onward = legalMoves(position).map((move) => afterMove(position, move));
    const mates = (next: Chess) => this.#matesWithin(next, plies - 1);
    if (position.turn !== strongerIn(position)) return onward.every(mates);
    return onward.sort(byNearestMate).some(mates);
  }
}

/** The moves that leave three men are scored from the table, and any others by `search`. */
export async function withExactEndings(
  request: SearchRequest,
  search: (request: SearchRequest) => Promise<Evaluation[]>,
): Promise<Evaluation[]> {
  const { position, limit, only, lines = 1 } = request;
  if (position.board.occupied.size() > 4) return search(request);
  const options = optionsIn(position).filter(({ uci }) => only?.includes(uci) ?? true);
  const known = options.filter(({ after }) => hasThreeMenAtMost(after));
  if (known.length === 0) return search(request);

  const solver = new Solver(positionsOf({ fen: request.fen, moves: [...request.moves] }));
  // An answer counts as the search that was asked for, so that it is trusted as far as that would be.
  const searched = { depth: 0, nodes: 'nodes' in limit ? limit.nodes : 0 };
  const exact = solver.best(known, lines).map(({ plies, ...first }): Evaluation => {
    const line = solver.lineFrom(first, plies === NEVER ? LINE_PLIES.drawn : LINE_PLIES.won);
    if (plies === NEVER) return { score: { cp: 0 }, line, ...searched, wdl: [0, 1000, 0] };
    const winner = strongerIn(first.after);
    const score = seenBy(winner, { mate: Math.floor(plies / 2) + 1 });
    return { score, line, ...searched, wdl: winner === 'white' ? [1000, 0, 0] : [0, 0, 1000] };
  });
  const others = options.filter((option) => !known.includes(option)).map(({ uci }) => uci);
  const rest =
    others.length > 0 ? await search({ ...request, only: others, lines: Math.min(lines, others.length) }) : [];
  const worth = ({ score }: Evaluation) => rankOf(seenBy(position.turn, score));
  return [...exact, ...rest].sort((a, b) => worth(b) - worth(a)).slice(0, lines);
}
