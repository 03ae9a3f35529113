// Right labels for each second of CPU: our efforts beside fixed-depth recipes, against a long search.
// Recipes take turns game by game, so that a noisy machine slows them all alike.

import { parseArgs } from 'node:util';
import { COLORS } from 'chessops/types';
import { analyseGame } from '../src/analysis/analyse.ts';
import type { Searcher } from '../src/analysis/searcher.ts';
import { at } from '../src/at.ts';
import { type Analysis, EFFORTS } from '../src/chess/evaluation.ts';
import type { Game } from '../src/chess/game.ts';
import { Engine } from '../src/engine/engine.ts';
import { gradeMoves } from '../src/grading/grade.ts';
import { mean } from '../src/grading/labels.ts';
import { isCloseCall } from '../src/grading/noise.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { blunderF1, kappa, type PenaltyPair, samePenalty } from './agreement.ts';
import { BASELINES, searchEveryPosition } from './baselines.ts';
import { childrenOf, cpuSecondsOf, ownCpuSeconds } from './proc.ts';
import { referenceSet } from './reference-sets.ts';

const { values } = parseArgs({
  options: {
    set: { type: 'string', default: 'tuning' },
    recipes: { type: 'string', default: [...EFFORTS, ...Object.keys(BASELINES)].join(',') },
  },
});

function runRecipe(name: string, game: Game, engine: Searcher): Promise<Analysis> {
  const effort = EFFORTS.find((known) => known === name);
  const baseline = BASELINES[name];
  if (effort) return analyseGame(game, engine, effort);
  if (baseline) return searchEveryPosition(game, engine, baseline);
  throw new Error(`There is no recipe called ${name}`);
}

const games = referenceSet(values.set);
const others = childrenOf(process.pid);
const engine = await Engine.start(processEngines({}));
const enginePid = childrenOf(process.pid).find((pid) => !others.includes(pid));
const tallies = values.recipes.split(',').map((name) => ({
  name,
  engineCpu: 0,
  ownCpu: 0,
  nodes: 0,
  close: [] as PenaltyPair[],
  clear: [] as PenaltyPair[],
  accuracyErrors: [] as number[],
}));

// The first searches also pay for compiling the engine, which would count against whichever recipe came first.
await analyseGame(at(games, 0).game, engine, 'quick');

for (const [index, { game, reference }] of games.entries()) {
  const truth = gradeMoves(game, reference, 'centipawn');
  for (const tally of tallies) {
    const counting: Searcher = {
      name: engine.name,
      newGame: () => engine.newGame(),
      async search(request) {
        const lines = await engine.search(request);
        tally.nodes += at(lines, 0).nodes;
        return lines;
      },
    };
    const [engineBefore, ownBefore] = [cpuSecondsOf(enginePid), ownCpuSeconds()];
    const analysis = await runRecipe(tally.name, game, counting);
    const grade = gradeMoves(game, analysis, 'centipawn');
    tally.ownCpu += ownCpuSeconds() - ownBefore;
    tally.engineCpu += cpuSecondsOf(enginePid) - engineBefore;
    for (const [ply, move] of grade.moves.entries()) {
      tally[isCloseCall(move, analysis.positions, ply) ? 'close' : 'clear'].push([
        at(truth.moves, ply).penalty,
        move.penalty,
      ]);
    }
    for (const color of COLORS)
      tally.accuracyErrors.push(Math.abs((grade.accuracy[color] ?? 0) - (truth.accuracy[color] ?? 0)));
  }
  console.error(`${index + 1} of ${games.length} games`);
}
engine.stop();

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
console.table(
  Object.fromEntries(
    tallies.map(({ name, engineCpu, ownCpu, nodes, close, clear, accuracyErrors }) => {
      const pairs = [...close, ...clear];
      const row = {
        'CPU s a game': ((engineCpu + ownCpu) / games.length).toFixed(2),
        'outside engine': percent(ownCpu / (engineCpu + ownCpu)),
        'nodes a move': Math.round(nodes / pairs.length),
        'same penalty': percent(samePenalty(pairs)),
        agreement: kappa(pairs).toFixed(3),
        'blunder F1': blunderF1(pairs).toFixed(3),
        'accuracy error': mean(accuracyErrors)?.toFixed(2),
        'close calls': percent(close.length / pairs.length),
        'wrong if close': percent(1 - samePenalty(close)),
        'wrong if not': percent(1 - samePenalty(clear)),
      };
      return [name, row];
    }),
  ),
);
