import type { Searcher } from '../analysis/searcher.ts';
import { at } from '../at.ts';
import { type AnalysedGame, bestLineAt, probeAt } from '../chess/evaluation.ts';
import { sanOf } from '../chess/notation.ts';
import { fenOf } from '../chess/position.ts';
import { factsOf } from '../explain/facts.ts';
import { gradeMoves } from '../grading/grade.ts';
import type { Scale } from '../grading/labels.ts';
import { replayOf } from '../grading/steps.ts';
import { judgeTry, recommendedVerdict, solve, type Verdict, verdictOn } from './puzzle.ts';

/** A move tried in a reviewed game. What the review says of a move stands, and only other moves are searched. */
export async function judgeTryInGame(
  { game, analysis }: AnalysedGame,
  ply: number,
  uci: string,
  scale: Scale,
  searcher: Searcher,
): Promise<Verdict> {
  const replay = replayOf(game);
  const position = at(replay.positions, ply);
  if (uci === game.moves[ply]) {
    const step = at(gradeMoves(game, analysis, scale, replay).moves, ply);
    return verdictOn(factsOf(replay, analysis, ply, step, step.color), scale);
  }
  const recommended = [bestLineAt(analysis, ply)[0], probeAt(analysis, ply - 1)?.reply?.line[0]];
  if (recommended.includes(uci)) return recommendedVerdict(sanOf(position, uci), scale);
  const fen = fenOf(position);
  return judgeTry({ fen, solution: await solve(fen, searcher) }, uci, scale, searcher);
}
