// A quiet cause is easy to fake, so each is also tried on the good moves of the same positions.

import { searchRoot } from '../../src/analysis/searcher.ts';
import { at } from '../../src/at.ts';
import type { Evaluation } from '../../src/chess/evaluation.ts';
import { fenOf } from '../../src/chess/position.ts';
import { seenBy } from '../../src/chess/score.ts';
import { CAUSE_ENTRIES } from '../../src/explain/causes.ts';
import { type Facts, factsOf } from '../../src/explain/facts.ts';
import { uciOf } from '../../src/explain/ply.ts';
import { LABEL_RULES, mean } from '../../src/grading/labels.ts';
import { lossBetween } from '../../src/grading/loss.ts';
import { replayOf } from '../../src/grading/steps.ts';
import type { Search } from './claims.ts';
import type { Sampled } from './sample.ts';

const [LINES, NODES] = [5, 25_000];

const QUIET = CAUSE_ENTRIES.filter(({ isQuiet }) => isQuiet);

/** As if the first move of `tried` had been played, and that of `rival` were the engine's choice. */
function asIfPlayed({ facts: { previous, played } }: Sampled, tried: Evaluation, rival: Evaluation): Facts {
  const lead = previous ? [uciOf(previous)] : [];
  const replay = replayOf({
    fen: fenOf((previous ?? played).before),
    moves: [...lead, at(tried.line, 0)],
    result: '*',
  });
  const positions = [...lead.map(() => null), rival, { ...tried, line: tried.line.slice(1) }];
  return factsOf(replay, { positions }, lead.length, null);
}

interface GoodMove {
  /** Beside the engine's best move, just as an error is. */
  facts: Facts;
  /** Beside the best of the other moves, so that the best move can fit a cause too. */
  besideRival: Facts;
}

/** Those of the engine's five best moves that would be no error. */
async function goodMoves(error: Sampled, search: Search): Promise<GoodMove[]> {
  const lines = await search({ ...searchRoot(error.replay, error.ply), limit: { nodes: NODES }, lines: LINES });
  const [best, second = best] = [at(lines, 0), lines[1]];
  const scoreOf = ({ score }: Evaluation) => seenBy(error.facts.step.color, score);
  return lines
    .filter((tried) => lossBetween(scoreOf(best), scoreOf(tried)) < LABEL_RULES.inaccuracy.from)
    .filter((tried) => tried.line[0] !== uciOf(error.facts.played))
    .map((tried) => ({
      facts: asIfPlayed(error, tried, best),
      besideRival: asIfPlayed(error, tried, tried === best ? second : best),
    }));
}

/** It means nothing, and shows what the test gives for that. */
const CONTROL = {
  name: '(control: the better move is further to the left)',
  detect: ({ played, best }: Facts) => (best.plies[0]?.move.to ?? 7) % 8 < played.move.to % 8 || undefined,
};

/** Over the errors that have no cause in material or mate. */
export async function quietTable(errors: readonly Sampled[], search: Search) {
  const [wrong, good]: [Facts[], GoodMove[]] = [[], []];
  for (const error of errors) {
    if (error.cause !== null && !QUIET.some(({ name }) => name === error.cause)) continue;
    const moves = await goodMoves(error, search);
    if (moves.length > 0) wrong.push(error.facts);
    good.push(...moves);
  }
  const rows = [...QUIET, CONTROL].map(({ name, detect }) => {
    const share = (moves: readonly Facts[]) => mean(moves.map((facts) => Number(detect(facts) !== undefined))) ?? 0;
    const [ofErrors, ofGood] = [share(wrong), share(good.map(({ facts }) => facts))];
    const row = {
      [`of ${wrong.length} errors, %`]: Number((100 * ofErrors).toFixed(1)),
      [`of ${good.length} good moves, %`]: Number((100 * ofGood).toFixed(1)),
      times: Number((ofErrors / ofGood).toFixed(1)),
      'beside a rival': Number((ofErrors / share(good.map(({ besideRival }) => besideRival))).toFixed(1)),
    };
    return [name, row] as const;
  });
  return Object.fromEntries(rows);
}
