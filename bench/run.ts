// Measures every figure in the docs again. With a name it runs that benchmark alone, with any options that follow.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { useOwnPath } from '../scripts/ready.js';

/** Each benchmark's page of `docs/methods`, and the options of the runs that it reports. */
const BENCHMARKS: Record<string, { page: string; runs: string[] }> = {
  waits: { page: 'performance', runs: ['--release c2381d2'] },
  scale: { page: 'performance', runs: [''] },
  'next-card': { page: 'performance', runs: [''] },
  analysis: {
    page: 'performance',
    runs: ['--set report', '--set lichess --recipes quick,standard,peer --compare standard/peer,quick/peer'],
  },
  reasons: { page: 'explanations', runs: ['--errors 300 --seed 63', '--quiet --errors 3000'] },
  motifs: { page: 'explanations', runs: [''] },
  endings: { page: 'explanations', runs: [''] },
  stories: { page: 'explanations', runs: ['--parts shapes'] },
  human: { page: 'human', runs: [''] },
  opponent: { page: 'human', runs: [''] },
  profile: { page: 'profile', runs: ['--seed 21'] },
  patterns: { page: 'patterns', runs: [''] },
  shuffled: { page: 'patterns', runs: [''] },
  costs: { page: 'coaching', runs: [''] },
  goals: { page: 'coaching', runs: ['', '--causes'] },
  repertoire: { page: 'openings', runs: [''] },
  difficulty: { page: 'practice', runs: [''] },
  exercises: { page: 'practice', runs: ['--engine stockfish'] },
  rating: { page: 'practice', runs: [''] },
  course: { page: 'practice', runs: ['--engine stockfish'] },
};

const [chosen, ...options] = process.argv.slice(2);
if (chosen && !BENCHMARKS[chosen])
  throw new Error(`There is no benchmark called ${chosen}. There are ${Object.keys(BENCHMARKS).join(', ')}.`);

useOwnPath();
const failed = new Set<string>();
for (const [name, { page, runs }] of Object.entries(BENCHMARKS).filter(([each]) => each === (chosen ?? each)))
  for (const args of options.length > 0 ? [options] : runs.map((run) => run.split(' ').filter(Boolean))) {
    console.log(`\n== ${[name, ...args].join(' ')}, for docs/methods/${page}.md`);
    const script = join(import.meta.dirname, `${name}.ts`);
    const { status } = spawnSync(process.execPath, [...process.execArgv, script, ...args], { stdio: 'inherit' });
    if (status !== 0) failed.add(name);
  }
if (failed.size > 0) throw new Error(`These failed: ${[...failed].join(', ')}.`);
