import { at } from '../at.ts';
import type { Continuation } from '../chess/check.ts';
import { type AnalysedGame, checkAt, isSettledAt } from '../chess/evaluation.ts';
import type { Color } from '../chess/game.ts';
import { fenOf, positionAt } from '../chess/position.ts';
import { type Facts, factsOf } from '../explain/facts.ts';
import { uciOf } from '../explain/ply.ts';
import type { Variation } from '../explain/variation.ts';
import { missesShortMate } from '../grading/loss.ts';
import { lossOf, replayOf, type Step, stepAt } from '../grading/steps.ts';
import type { Spot } from './card.ts';
import { NODES, type Tried } from './search.ts';

/** A game's move, as its check has it if there is one. */
export interface Examined extends Tried {
  facts: Facts;
  /** The scores that say whether it is an error. A settled move keeps the one verdict that it has in every game. */
  step: Step;
}

/** The position before a move, with the move that led to it. */
export function spotAt({ game }: AnalysedGame, ply: number): Spot {
  const from = Math.max(0, ply - 1);
  return { fen: fenOf(positionAt(game, from)), moves: game.moves.slice(from, ply) };
}

/** A move that ends the game counts as searched without end, which JSON cannot hold. */
const continuationOf = ({ plies, score = { cp: 0 }, nodes }: Variation): Continuation => ({
  score,
  line: plies.map(uciOf),
  nodes: Math.min(nodes, NODES.solve),
});

export function examine(analysed: AnalysedGame, ply: number, reader: Color | null): Examined {
  const [{ game, analysis }, replay] = [analysed, replayOf(analysed.game)];
  const [uci, check, quickReply] = [at(game.moves, ply), checkAt(analysis, ply), analysis.positions[ply + 1]];
  const counted = stepAt(replay, analysis.positions, ply);
  let facts = factsOf(replay, analysis, ply, reader);
  const { before, after } = facts.step;
  // The check may find a long mate after the move. The short one was missed all the same, as the review says.
  const isOnlySlower = lossOf(facts.step) > 0 && !missesShortMate(before, after);
  if (check && quickReply && isOnlySlower && missesShortMate(before, counted.after)) {
    const checks = [{ ...check, searches: { ...check.searches, [uci]: quickReply } }];
    facts = factsOf(replay, { ...analysis, checks }, ply, reader);
  }
  return {
    spot: spotAt(analysed, ply),
    uci,
    solution: continuationOf(facts.best),
    reply: facts.reply.score ? continuationOf(facts.reply) : null,
    facts,
    step: isSettledAt(analysis, ply) ? counted : facts.step,
  };
}
