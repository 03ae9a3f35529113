// The motifs' table: see `reasons/motifs.ts`.

import { parseArgs } from 'node:util';
import { EFFORTS } from '../src/chess/evaluation.ts';
import { HALVES } from './puzzles.ts';
import { printMotifs } from './reasons/motifs.ts';

const { values } = parseArgs({
  options: {
    half: { type: 'string', default: 'report' },
    effort: { type: 'string', default: 'quick' },
    cache: { type: 'string' },
  },
});

const half = HALVES.find((known) => known === values.half);
const effort = EFFORTS.find((known) => known === values.effort);
if (!half) throw new Error(`--half is one of ${HALVES.join(', ')}.`);
if (!effort) throw new Error(`--effort is one of ${EFFORTS.join(', ')}.`);
await printMotifs({ half, effort, cache: values.cache });
