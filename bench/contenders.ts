// The ways to analyse a game that `bench/analysis.ts` sets side by side, each with the CPU that it takes.

import { analyseGame } from '../src/analysis/analyse.ts';
import type { Searcher } from '../src/analysis/searcher.ts';
import { at } from '../src/at.ts';
import { type Analysis, EFFORTS } from '../src/chess/evaluation.ts';
import type { Game } from '../src/chess/game.ts';
import { Engine } from '../src/engine/engine.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { BASELINES, searchEveryPosition } from './baselines.ts';
import { childrenOf, cpuSecondsOf, ownCpuSeconds } from './proc.ts';

export interface Metered {
  engine: Engine;
  pid: number | undefined;
}

export async function startMetered(path?: string): Promise<Metered> {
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
export type Contender = (game: Game) => Promise<{ analysis: Analysis; cost: Cost }>;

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

/** `other` is the engine for `other:BASELINE`. */
export function contenderCalled(name: string, embedded: Metered, other?: Metered): Contender {
  const [own = '', prefix] = name.split(':').reverse();
  const [effort, baseline] = [EFFORTS.find((known) => known === own), BASELINES[own]];
  if (effort && prefix === undefined) return metered((game, searcher) => analyseGame(game, searcher, effort), embedded);
  const engine = prefix === undefined ? embedded : prefix === 'other' && other;
  if (baseline && engine) return metered((game, searcher) => searchEveryPosition(game, searcher, baseline), engine);
  throw new Error(
    `${name} is not a recipe. Give an effort, one of ${Object.keys(BASELINES).join(', ')}, ` +
      'or other:BASELINE with --engine PATH.',
  );
}
