import { endingsOf } from '../chess/ending.ts';
import { type Analysis, type Evaluation, FILE_EVALUATOR } from '../chess/evaluation.ts';
import type { Game } from '../chess/game.ts';
import { positionsOf } from '../chess/position.ts';
import { START_SCORE } from '../grading/lichess-scale.ts';

/** The file's `[%eval]` comments as an analysis, or undefined if a position that needs a score has none. */
export function analysisFromEvals(game: Game): Analysis | undefined {
  if (!game.evals) return undefined;
  const positions: (Evaluation | null)[] = [];
  for (const [ply, ending] of endingsOf(positionsOf(game), game.result).entries()) {
    const score = ply === 0 && game.fen === null ? START_SCORE : game.evals[ply];
    if (ending) positions.push(null);
    else if (score) positions.push({ score, line: [], depth: 0, nodes: 0 });
    else return undefined;
  }
  return { evaluator: FILE_EVALUATOR, effort: 'file', positions };
}
