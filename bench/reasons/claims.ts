// Checks what the sentences say against long searches. It counts material on the board, not with the code under test.

import type { Chess } from 'chessops/chess';
import { type Color, ROLES, type Role } from 'chessops/types';
import { searchRoot } from '../../src/analysis/searcher.ts';
import { at } from '../../src/at.ts';
import { type Evaluation, probeAt } from '../../src/chess/evaluation.ts';
import { fenOf, moveOf, positionsOf } from '../../src/chess/position.ts';
import { cappedCp, rankOf, seenBy } from '../../src/chess/score.ts';
import type { SearchRequest } from '../../src/chess/search.ts';
import { VALUES } from '../../src/explain/board.ts';
import type { Consequence } from '../../src/explain/consequence.ts';
import { isMate } from '../../src/explain/consequence.ts';
import { everyOther, pliesOf, uciOf } from '../../src/explain/ply.ts';
import { spoilsOf } from '../../src/explain/spoils.ts';
import { LABEL_RULES } from '../../src/grading/labels.ts';
import { SHORT_MATE } from '../../src/grading/loss.ts';
import type { Sampled } from './sample.ts';

export type Search = (request: SearchRequest) => Promise<Evaluation[]>;

const TIMES_AS_LONG = 50;
const PLIES_COUNTED = 16;
const PIECE = 2;

const lead = ({ board }: Chess, color: Color): number =>
  ROLES.reduce((sum, role) => sum + VALUES[role] * (2 * board.pieces(color, role).size() - board[role].size()), 0);

/** The most that the first mover of a line is ahead by, against `base`, after two answers running. */
function heldGain(start: Chess, line: readonly string[], base: Chess): number {
  const positions = positionsOf({ fen: fenOf(start), moves: line.slice(0, PLIES_COUNTED) });
  const answered = positions.filter((_, ply) => ply > 0 && ply % 2 === 0);
  const gains = answered.map((position) => lead(position, start.turn) - lead(base, start.turn));
  return Math.max(...gains.map((gain, index) => Math.min(gain, gains[index + 1] ?? gains[index - 1] ?? gain)));
}

/** 50 times the search that the product made of the position after the error, or before it. */
function longSearch({ analysis, replay, ply }: Sampled, which: 'reply' | 'better'): SearchRequest {
  const index = which === 'reply' ? ply + 1 : ply;
  const nodes = (probeAt(analysis, ply)?.[which] ?? analysis.positions[index])?.nodes ?? 0;
  return { ...searchRoot(replay, index), limit: { nodes: TIMES_AS_LONG * 500 * Math.max(3, Math.round(nodes / 500)) } };
}

/**
 * The claim's first move must still mate as fast, or still win the material: to within a pawn, or the piece named
 * and two pawns' worth. It must also still matter: leave the mover at least an inaccuracy apart from the other line's score.
 */
export async function holds(error: Sampled, claim: Consequence, search: Search): Promise<boolean> {
  const { allowed, played, reply, best, step } = error.facts;
  const isAllowed = claim === allowed;
  const request = longSearch(error, isAllowed ? 'reply' : 'better');
  const first = (isAllowed ? reply : best).plies.slice(0, 1).map(uciOf);
  const deep = at(await search({ ...request, only: first }), 0);
  const score = seenBy(request.position.turn, deep.score);
  const mateIn = 'mate' in score && score.mate > 0 ? score.mate : undefined;
  if (isMate(claim))
    return mateIn !== undefined && (mateIn <= (claim.mateIn ?? 0) || (claim.mateIn ?? 99) > SHORT_MATE);
  if (mateIn !== undefined) return true;
  const otherLine = isAllowed ? -cappedCp(step.before) : cappedCp(step.after);
  const { gain, counted } = claim.line;
  const base = counted[0] === played ? played.before : request.position;
  const named = spoilsOf(claim.line).won[0]?.role ?? 'pawn';
  const isTaken = everyOther(pliesOf(request.position, deep.line.slice(0, PLIES_COUNTED))).some(
    ({ captured }) => captured === named,
  );
  const least = named !== 'pawn' && isTaken ? Math.min(PIECE, gain - 1) : gain - 1;
  const isWon = heldGain(request.position, deep.line, base) >= Math.max(1, least);
  return isWon && rankOf(score) - otherLine >= LABEL_RULES.inaccuracy.from;
}

/**
 * The piece that the reply plainly wins: by a long search the best reply takes it at once and stays two pawns' worth
 * up, with no mate for either side, and the best move instead would not have lost as much.
 */
export async function plainlyWon(error: Sampled, search: Search): Promise<Role | undefined> {
  const { before, after } = error.facts.played;
  const canTakePiece = [...after.allDests().values()].some((dests) =>
    dests.intersects(after.board[before.turn].diff(after.board.pawn)),
  );
  if (!canTakePiece || error.facts.ending) return undefined;
  const reply = at(await search(longSearch(error, 'reply')), 0);
  const victim = after.board.get(moveOf(at(reply.line, 0)).to);
  if ('mate' in reply.score || victim?.color !== before.turn || victim.role === 'pawn') return undefined;
  const keeps = (plies: number) =>
    lead(at(positionsOf({ fen: fenOf(after), moves: reply.line }), Math.min(plies, reply.line.length)), after.turn) -
    lead(before, after.turn);
  const won = Math.min(keeps(2), keeps(4), keeps(6));
  if (won < PIECE) return undefined;
  const best = at(await search(longSearch(error, 'better')), 0);
  const afterBest = at(positionsOf({ fen: fenOf(before), moves: best.line.slice(0, 1) }), 1);
  const lostAnyway = Math.max(0, heldGain(afterBest, best.line.slice(1, 7), before));
  return won - lostAnyway >= PIECE && !('mate' in best.score) ? victim.role : undefined;
}
