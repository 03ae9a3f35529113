// Searches a sample of the shipped exercises ten times as long as their mining did, and counts those that keep their answer.

import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { fenOf } from '../src/chess/position.ts';
import { EnginePool } from '../src/engine/pool.ts';
import { groupedBy } from '../src/grouped.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { MINING_NODES, onlyMove } from '../src/practice/fresh/clear-tactic.ts';
import { type Exercise, type ExerciseRow, exerciseOf, stepsOf } from '../src/practice/fresh/exercises.ts';
import { after, positionOf, searchWith } from '../src/practice/search.ts';
import { seededRandom, shuffled } from './random.ts';

const { values } = parseArgs({
  options: {
    engine: { type: 'string' },
    size: { type: 'string', default: '200' },
    seed: { type: 'string', default: '2' },
  },
});
const pool = new EnginePool({ ...processEngines({ engine: values.engine }), workers: availableParallelism() });
const search = searchWith(pool);
/** The answer still wins, and is clear by the rule for a player's own tactics. */
const STILL_CLEAR = { least: 200, others: Number.POSITIVE_INFINITY, gap: 120 };

/** The index of the first move of the solution that is no longer the one answer, or -1. Any mate will do at the end. */
async function firstDoubt(exercise: Exercise): Promise<number> {
  for (const [index, step] of stepsOf(exercise).entries()) {
    if (index > 0 && positionOf(after(step, ...step.answers)).isCheckmate()) break;
    const best = await onlyMove(step, STILL_CLEAR, (10 * MINING_NODES) / (index === 0 ? 1 : 4), search);
    if (best?.line[0] !== step.answers[0]) return index;
  }
  return -1;
}

const rows: ExerciseRow[] = JSON.parse(readFileSync(new URL('../model/exercises.json', import.meta.url), 'utf8'));
const all = rows.map(exerciseOf);
const bands = [...groupedBy(all, ({ idea }) => idea)].map(([idea, its]) => {
  const between = (from: number, to: number) => its.filter(({ difficulty }) => difficulty >= from && difficulty < to);
  const counts = {
    all: [0, 9999],
    'under 1000': [0, 1000],
    1000: [1000, 1300],
    1300: [1300, 1600],
    1600: [1600, 9999],
  };
  return [
    idea,
    Object.fromEntries(Object.entries(counts).map(([name, [from = 0, to = 0]]) => [name, between(from, to).length])),
  ];
});
console.table(Object.fromEntries(bands));

const sample = shuffled(all, seededRandom(Number(values.seed))).slice(0, Number(values.size));
const doubts = await Promise.all(sample.map(firstDoubt));
pool.close();
for (const [index, exercise] of sample.entries())
  if (doubts[index] !== -1)
    console.log(`Move ${doubts[index]}: ${fenOf(positionOf(exercise))} ${exercise.line.join(' ')}`);
console.table({
  exercises: all.length,
  sampled: sample.length,
  'first move holds': doubts.filter((doubt) => doubt !== 0).length,
  'every move holds': doubts.filter((doubt) => doubt === -1).length,
});
