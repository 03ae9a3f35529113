// How many errors get a cause at quick effort, how well the reasons hold, and what they cost.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Evaluation } from '../src/chess/evaluation.ts';
import { fenOf } from '../src/chess/position.ts';
import { CAUSE_ENTRIES } from '../src/explain/causes.ts';
import { sanOfPly } from '../src/explain/ply.ts';
import { percent } from '../src/wording.ts';
import { startMetered } from './contenders.ts';
import { cpuSecondsOf, ownCpuSeconds } from './proc.ts';
import { seededRandom, shuffled } from './random.ts';
import { cacheIn } from './reasons/cache.ts';
import { holds, plainlyWon, type Search } from './reasons/claims.ts';
import { printMotifs } from './reasons/motifs.ts';
import { quietTable } from './reasons/quiet.ts';
import { analyseSample, type Sampled, SETS } from './reasons/sample.ts';

const { values } = parseArgs({
  options: {
    set: { type: 'string', default: 'report' },
    parts: { type: 'string', default: 'causes,claims,named,quiet,motifs' },
    // Of each history.
    games: { type: 'string', default: '100' },
    // How many errors the long searches check.
    checked: { type: 'string', default: '500' },
    // A file for 60 random sentences. Each seed gives 60 that lower seeds do not.
    sentences: { type: 'string' },
    seed: { type: 'string', default: '0' },
    // A folder that keeps the engine's answers between runs. CPU is then not measured.
    cache: { type: 'string' },
  },
});

const SENTENCES = 60;

const histories = SETS[values.set];
if (!histories) throw new Error(`There is no set called ${values.set}`);
const cacheFile = (name: string) => values.cache && join(values.cache, `${values.set}-${name}.json`);
const share = (part: number, whole: number) => `${percent(part / whole)} (${part} of ${whole})`;

const { engine, pid: enginePid } = await startMetered();
const searched = cacheIn<Evaluation[]>(cacheFile('searches'));
const search: Search = (request) =>
  searched(JSON.stringify({ ...request, position: undefined }), async () => {
    await engine.newGame();
    return engine.search(request);
  });

const sample = await analyseSample(histories, Number(values.games), engine, {
  cpuSeconds: () => cpuSecondsOf(enginePid) + ownCpuSeconds(),
  cache: cacheFile('scores'),
});
const errors = shuffled(sample.errors, seededRandom(1));
const checked = errors.slice(0, Number(values.checked));

function causes(): void {
  const groups = [...(histories ?? []), 'both'].flatMap((history) =>
    ['blunder', 'mistake'].map((label) => ({
      name: `${history} ${label}s`,
      some: errors.filter((error) => error.label === label && [error.history, 'both'].includes(history)),
    })),
  );
  const row = (fits: (error: Sampled) => boolean) =>
    Object.fromEntries(groups.map(({ name, some }) => [name, percent(some.filter(fits).length / some.length)]));
  console.table({
    errors: Object.fromEntries(groups.map(({ name, some }) => [name, some.length])),
    'with a cause': row(({ cause }) => cause !== null),
    'in material or mate': row(({ claims }) => claims.length > 0),
    ...Object.fromEntries(CAUSE_ENTRIES.map(({ name }) => [name, row(({ cause }) => cause === name)])),
  });
  if (!values.cache)
    console.log(`The searches for reasons add ${percent(sample.cpu.probes / sample.cpu.scores)} to the CPU.`);
}

async function claims(): Promise<void> {
  const results: boolean[] = [];
  for (const error of checked) for (const claim of error.claims) results.push(await holds(error, claim, search));
  console.log(`Claims of material or mate that hold: ${share(results.filter(Boolean).length, results.length)}`);
}

async function named(): Promise<void> {
  const results: boolean[] = [];
  for (const error of checked) {
    const role = await plainlyWon(error, search);
    const { claims: made, facts, explanation } = error;
    if (role) results.push(facts.allowed !== null && made.includes(facts.allowed) && explanation.text.includes(role));
  }
  console.log(`Pieces plainly won that are named: ${share(results.filter(Boolean).length, results.length)}`);
}

const PARTS: Record<string, () => unknown> = {
  causes,
  claims,
  named,
  quiet: async () => console.table(await quietTable(errors, search)),
  motifs: async () => {
    const half = values.set === 'develop' ? 'develop' : 'report';
    await printMotifs({ half, effort: 'quick', cache: cacheFile('puzzles') });
  },
};

/** Numbered, each with its board before the move, for somebody to check. */
const sentencesToRead = (some: readonly Sampled[]): string =>
  some
    .map(({ facts: { played }, label, cause, explanation }, index) => {
      const fen = fenOf(played.before);
      const ranks = fen.split(' ', 1).join('').split('/');
      const board = ranks.map(
        (rank, row) => `${8 - row} ${[...rank.replace(/\d/g, (n) => '.'.repeat(Number(n)))].join(' ')}`,
      );
      const move = `${played.before.turn} plays ${sanOfPly(played)} (${label}; cause: ${cause})`;
      return [`${index + 1}. ${fen}`, ...board, '  a b c d e f g h', move, explanation.text].join('\n');
    })
    .join('\n\n');

const start = Number(values.seed) * SENTENCES;
if (values.sentences) writeFileSync(values.sentences, sentencesToRead(errors.slice(start, start + SENTENCES)));
for (const name of values.parts.split(',')) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part called ${name}`);
  await part();
}
engine.stop();
