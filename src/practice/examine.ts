import { at } from '../at.ts';
import { type AnalysedGame, type Evaluation, isSettledAt } from '../chess/evaluation.ts';
import type { Color } from '../chess/game.ts';
import { fenOf, passed, positionAt } from '../chess/position.ts';
import { type Facts, factsAt } from '../explain/facts.ts';
import { uciOf } from '../explain/ply.ts';
import { missesShortMate } from '../grading/loss.ts';
import { lossOf } from '../grading/steps.ts';
import type { Spot } from './card.ts';
import { bestAt, factsOfTry, NODES, type Search, type Tried, tryAt } from './search.ts';

/** A game's error after a deeper search. */
export interface Examined extends Tried {
  facts: Facts;
}

/** The position before a move, with the move that led to it. */
export function spotAt({ game }: AnalysedGame, ply: number): Spot {
  const from = Math.max(0, ply - 1);
  return { fen: fenOf(positionAt(game, from)), moves: game.moves.slice(from, ply) };
}

/** What the refutation's first move would have led to if the mover had passed. */
async function threatBehind({ played, reply, allowed }: Facts, search: Search): Promise<Evaluation | undefined> {
  const [[first], position] = [reply.plies, passed(played.before)];
  if (!allowed || !first || played.before.isCheck() || !position.isLegal(first.move)) return undefined;
  const only = [uciOf(first)];
  return at(await search({ position, fen: fenOf(position), moves: [], only, limit: { nodes: NODES.glance } }), 0);
}

/** A deeper search may find a long mate after the move. The short one was missed all the same, as the review says. */
function stillMissedMate(reviewed: Tried, deeper: Tried): Tried {
  if (!reviewed.reply) return deeper;
  const [then, now] = [factsOfTry(reviewed, null).step, factsOfTry(deeper, null).step];
  const isOnlySlower = lossOf(now) > 0 && !missesShortMate(now.before, now.after);
  return isOnlySlower && missesShortMate(then.before, then.after) ? reviewed : deeper;
}

/** A settled move has had its deep search, and keeps its one verdict. `known` is the solution of its stored card. */
export async function examine(
  analysed: AnalysedGame,
  ply: number,
  { search, reader, known }: { search: Search; reader: Color | null; known?: Evaluation },
): Promise<Examined> {
  const [{ game, analysis }, spot] = [analysed, spotAt(analysed, ply)];
  const [uci, stored] = [at(game.moves, ply), analysis.positions[ply]];
  if (stored && isSettledAt(analysis, ply)) {
    const facts = factsAt(analysed, ply, reader);
    return { spot, uci, solution: stored, reply: analysis.positions[ply + 1] ?? null, facts };
  }
  const solution = known ?? (await bestAt(spot, NODES.solve, search));
  const tried = stillMissedMate(
    { spot, uci, solution, reply: analysis.positions[ply + 1] ?? null },
    await tryAt(spot, uci, solution, search),
  );
  return { ...tried, facts: factsOfTry(tried, reader, await threatBehind(factsOfTry(tried, reader), search)) };
}
