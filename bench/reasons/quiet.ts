// A quiet cause is easy to fake, so each is also tried on the good moves of the same positions.

import { type Searcher, searchRoot } from '../../src/analysis/searcher.ts';
import { at } from '../../src/at.ts';
import type { Evaluation } from '../../src/chess/evaluation.ts';
import { seenBy } from '../../src/chess/score.ts';
import type { EnginePool } from '../../src/engine/pool.ts';
import { factsAt } from '../../src/explain/facts.ts';
import { contrastOf } from '../../src/explain/reasons/contrast.ts';
import { quietReason } from '../../src/explain/reasons/quiet.ts';
import { LABEL_RULES } from '../../src/grading/labels.ts';
import { lossBetween } from '../../src/grading/loss.ts';
import { replayOf } from '../../src/grading/steps.ts';
import type { Sampled } from './sample.ts';

const NODES = 30_000;

/** A row needs this many errors. */
const LEAST_ERRORS = 5;

/** As if the first move of `tried` had been played, and that of `rival` were recommended. */
function factsIf({ game, analysis, ply }: Sampled, tried: Evaluation, rival: Evaluation) {
  const moves = [...game.moves.slice(0, ply), at(tried.line, 0)];
  const positions = [...analysis.positions.slice(0, ply), rival, { ...tried, line: tried.line.slice(1) }];
  return factsAt(
    { game: { ...game, moves, result: '*' }, analysis: { ...analysis, positions, probes: [] } },
    ply,
    null,
  );
}

function fitting(error: Sampled, tried: Evaluation, rival: Evaluation): string[] {
  const contrast = contrastOf(factsIf(error, tried, rival));
  if (!contrast) return [];
  const { cause, slip } = quietReason(contrast) ?? {};
  // The control means nothing, and shows what the test gives for that.
  const control = contrast.better.move.to % 8 < contrast.facts.played.move.to % 8;
  return [cause && 'any', cause, slip && `slip: ${slip.kind}`, control && 'control'].flatMap((name) => name || []);
}

/** The error beside the best move, and each of the two best moves that is good beside the other. */
async function trial(error: Sampled, engine: Searcher): Promise<{ wrong: string[]; good: string[][] }[]> {
  const root = searchRoot(replayOf(error.game), error.ply);
  const played = at(error.game.moves, error.ply);
  await engine.newGame();
  const [best, second] = await engine.search({ ...root, limit: { nodes: 2 * NODES }, lines: 2 });
  const [own] = await engine.search({ ...root, limit: { nodes: NODES }, only: [played] });
  if (!best || !second || !own) return [];
  const scoreOf = ({ score }: Evaluation) => seenBy(root.position.turn, score);
  const isGood = (line: Evaluation) => lossBetween(scoreOf(best), scoreOf(line)) < LABEL_RULES.inaccuracy.from;
  const { allowed, missed } = factsIf(error, own, best);
  if (isGood(own) || allowed || missed) return [];
  // Some causes need a loss, so a good move is given the error's.
  const blamed = (tried: Evaluation, rival: Evaluation) =>
    fitting(error, { ...tried, score: own.score }, { ...rival, score: best.score });
  const good = [blamed(best, second), ...(isGood(second) ? [blamed(second, best)] : [])];
  return [{ wrong: fitting(error, own, best), good }];
}

/** Over the errors that have no cause in material or mate. */
export async function quietTable(errors: readonly Sampled[], engines: EnginePool) {
  const trials = (await Promise.all(errors.map((error) => engines.run((engine) => trial(error, engine))))).flat();
  const [wrong, good] = [trials.map((each) => each.wrong), trials.flatMap((each) => each.good)];
  const isCommon = (name: string) => wrong.filter((names) => names.includes(name)).length >= LEAST_ERRORS;
  const rows = [...new Set(wrong.flat())]
    .filter(isCommon)
    .sort()
    .map((name) => {
      const share = (moves: string[][]) => moves.filter((names) => names.includes(name)).length / moves.length;
      const row = {
        [`of ${wrong.length} errors, %`]: Number((100 * share(wrong)).toFixed(1)),
        [`of ${good.length} good moves, %`]: Number((100 * share(good)).toFixed(1)),
        times: Number((share(wrong) / share(good)).toFixed(1)),
      };
      return [name, row] as const;
    });
  return Object.fromEntries(rows);
}
