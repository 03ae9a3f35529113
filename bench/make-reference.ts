// Scores the held-out games at 800,000 nodes a position, last move first. It takes about an hour of CPU.

import { writeFileSync } from 'node:fs';
import { at } from '../src/at.ts';
import type { Game } from '../src/chess/game.ts';
import type { Engine } from '../src/engine/engine.ts';
import { EnginePool } from '../src/engine/pool.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { searchEveryPosition } from './baselines.ts';
import { HELD_OUT_FILE, heldOutGames, type ReferenceScore } from './reference-sets.ts';

async function referenceFor(game: Game, engine: Engine): Promise<ReferenceScore[]> {
  const { positions } = await searchEveryPosition(game, engine, { limit: { nodes: 800_000 }, backwards: true });
  return positions.map((evaluation) => evaluation && { ...evaluation.score, best: at(evaluation.line, 0) });
}

const { startEngine, cores } = processEngines({});
const pool = new EnginePool({ startEngine, workers: cores, hashMb: 64 });
const scores = await Promise.all(heldOutGames().map((game) => pool.run((engine) => referenceFor(game, engine))));
pool.close();
writeFileSync(HELD_OUT_FILE, `[\n${scores.map((game) => JSON.stringify(game)).join(',\n')}\n]\n`);
