// The ways to analyse a game that `bench/analysis.ts` sets side by side, each with the CPU that it takes.

import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { analyseGame } from '../src/analysis/analyse.ts';
import type { Searcher } from '../src/analysis/searcher.ts';
import { at } from '../src/at.ts';
import { type Analysis, EFFORTS } from '../src/chess/evaluation.ts';
import type { Game } from '../src/chess/game.ts';
import { Engine } from '../src/engine/engine.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { BASELINES, searchEveryPosition } from './baselines.ts';
import { kept } from './kept.ts';
import { childrenOf, cpuSecondsOf, ownCpuSeconds } from './proc.ts';

interface Metered {
  engine: Engine;
  pid: number | undefined;
}

async function startMetered(path?: string): Promise<Metered> {
  const others = childrenOf(process.pid);
  const engine = await Engine.start(processEngines({ engine: path }));
  return { engine, pid: childrenOf(process.pid).find((pid) => !others.includes(pid)) };
}

export interface Cost {
  /** Both in seconds. */
  engineCpu: number;
  ownCpu: number;
  nodes: number;
}

type Recipe = (game: Game, searcher: Searcher) => Promise<Analysis>;
type Contender = (game: Game) => Promise<{ analysis: Analysis; cost: Cost }>;

const metered =
  (recipe: Recipe, { engine, pid }: Metered): Contender =>
  async (game) => {
    let nodes = 0;
    const [engineBefore, ownBefore] = [cpuSecondsOf(pid), ownCpuSeconds()];
    const analysis = await recipe(game, {
      name: engine.name,
      newGame: () => engine.newGame(),
      async search(request) {
        const lines = await engine.search(request);
        nodes += at(lines, 0).nodes;
        return lines;
      },
    });
    const ownCpu = ownCpuSeconds() - ownBefore;
    return { analysis, cost: { engineCpu: cpuSecondsOf(pid) - engineBefore, ownCpu, nodes } };
  };

/** Chesskit's default: the lite build of Stockfish 17.1, from the npm registry. */
async function peerEngine(): Promise<string> {
  const folder = await kept('stockfish-17.1', (cwd) => {
    execFileSync('npm', ['pack', '--silent', 'stockfish@17.1.0'], { cwd });
    execFileSync('tar', ['xzf', 'stockfish-17.1.0.tgz', '--wildcards', '*lite-single*'], { cwd });
    rmSync(join(cwd, 'stockfish-17.1.0.tgz'));
  });
  return join(folder, 'package/src/stockfish-17.1-lite-single-03e3232.js');
}

/** Each has an engine of its own. */
export async function contenderCalled(name: string): Promise<{ analyse: Contender; stop(): void }> {
  const [effort, baseline] = [EFFORTS.find((known) => known === name), BASELINES[name]];
  const recipe: Recipe | undefined = effort
    ? (game, searcher) => analyseGame(game, searcher, effort)
    : baseline && ((game, searcher) => searchEveryPosition(game, searcher, baseline));
  if (!recipe) throw new Error(`${name} is not a recipe. Give an effort, or ${Object.keys(BASELINES).join(' or ')}.`);
  const started = await startMetered(name === 'peer' ? await peerEngine() : undefined);
  return { analyse: metered(recipe, started), stop: () => started.engine.stop() };
}
