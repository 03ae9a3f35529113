// How many of a player's errors get a cause once they are checked, and whether the quiet causes mean anything.

import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { phaseOf } from '../src/chess/phase.ts';
import { fenOf } from '../src/chess/position.ts';
import { EnginePool } from '../src/engine/pool.ts';
import { CAUSE_ENTRIES } from '../src/explain/causes.ts';
import { sanOfPly } from '../src/explain/ply.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { percent } from '../src/wording.ts';
import { HALVES } from './puzzles.ts';
import { quietTable } from './reasons/quiet.ts';
import { type Checked, checked, sampleErrors } from './reasons/sample.ts';

const { values } = parseArgs({
  options: {
    half: { type: 'string', default: 'report' },
    errors: { type: 'string', default: '600' },
    seed: { type: 'string', default: '1' },
    // Tries the quiet causes on good moves instead.
    quiet: { type: 'boolean', default: false },
    // A file for the explanations with their boards, for somebody to judge.
    sentences: { type: 'string' },
  },
});

const half = HALVES.find((known) => known === values.half);
if (!half) throw new Error(`--half is one of ${HALVES.join(', ')}.`);

function causesTable(errors: readonly Checked[]) {
  const groups = Object.entries({
    blunders: errors.filter(({ label }) => label === 'blunder'),
    mistakes: errors.filter(({ label }) => label === 'mistake'),
    'in endgames': errors.filter(({ facts }) => phaseOf(facts.played.before) === 'endgame'),
  });
  const row = (value: (some: Checked[]) => string | number) =>
    Object.fromEntries(groups.map(([name, some]) => [name, value(some)]));
  const share = (fits: (error: Checked) => boolean) => (some: Checked[]) =>
    percent(some.filter(fits).length / some.length);
  const hasCause = share(({ cause }) => cause !== null);
  return {
    errors: row((some) => some.length),
    cleared: row(share(({ facts }) => facts.isCleared)),
    'with a cause': row(hasCause),
    'with a cause, of those not cleared': row((some) => hasCause(some.filter(({ facts }) => !facts.isCleared))),
    'in material or mate': row(share(({ facts }) => Boolean(facts.allowed ?? facts.missed))),
    ...Object.fromEntries(CAUSE_ENTRIES.map(({ name }) => [name, row(share(({ cause }) => cause === name))])),
  };
}

function toJudge({ facts: { played, previous }, label, explanation }: Checked, index: number): string {
  const fen = fenOf(played.before);
  const ranks = fen.split(' ', 1).join('').split('/');
  const board = ranks.map(
    (rank, row) => `${8 - row} ${[...rank.replace(/\d/g, (n) => '.'.repeat(Number(n)))].join(' ')}`,
  );
  const move = `${previous ? `After ${sanOfPly(previous)}, ` : ''}${played.before.turn} plays ${sanOfPly(played)} (${label})`;
  return [`${index + 1}. ${fen}`, ...board, '  a b c d e f g h', move, explanation.text].join('\n');
}

const engines = new EnginePool({ ...processEngines({}), workers: availableParallelism() });
const sample = await sampleErrors(half, Number(values.errors), Number(values.seed));
if (values.quiet) console.table(await quietTable(sample, engines));
else {
  const errors = await Promise.all(sample.map((error) => checked(error, engines)));
  console.table(causesTable(errors));
  if (values.sentences) writeFileSync(values.sentences, errors.map(toJudge).join('\n\n'));
}
engines.close();
