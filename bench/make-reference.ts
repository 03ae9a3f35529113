// Scores the reference games that have no scores yet, last move first. Each takes about a minute of CPU.

import { appendFileSync } from 'node:fs';
import { at } from '../src/at.ts';
import type { Engine } from '../src/engine/engine.ts';
import { EnginePool } from '../src/engine/pool.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { searchEveryPosition } from './baselines.ts';
import { type ReferenceGame, referenceGames } from './reference-games.ts';
import { REFERENCE_FILE, storedReferences } from './reference-sets.ts';

async function score({ name, game, nodes }: ReferenceGame, engine: Engine): Promise<void> {
  const { positions } = await searchEveryPosition(game, engine, { limit: { nodes }, backwards: true });
  const scores = positions.map((evaluation) => evaluation && { ...evaluation.score, best: at(evaluation.line, 0) });
  appendFileSync(REFERENCE_FILE, `${JSON.stringify({ name, scores })}\n`);
}

const stored = storedReferences();
const { startEngine, cores } = processEngines({});
const pool = new EnginePool({ startEngine, workers: cores, hashMb: 64 });
const missing = referenceGames().filter(({ name }) => !stored.has(name));
await Promise.all(missing.map((each) => pool.run((engine) => score(each, engine))));
pool.close();
