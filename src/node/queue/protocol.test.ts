import { expect, test } from 'vitest';
import { analysisOf } from '../../../test/support/games.ts';
import { parseJob, parseJobResult, signatureOf } from './protocol.ts';

const signature = signatureOf('Test engine');
const JOB = { signature, effort: 'quick', game: { fen: null, moves: ['e2e4'], result: '*' } };
const ANALYSIS = analysisOf([
  [20, 'e2e4'],
  [20, 'e7e5'],
]);
const RESULT = { signature, effort: 'quick', positions: ANALYSIS.positions };

test('a sound job and its result pass', () => {
  expect(parseJobResult(RESULT, parseJob(JOB, signature))).toEqual({ ...ANALYSIS, recipe: signature.recipes });
});

test.each([
  ['names a program', { engine: 'some-program' }],
  ['has an illegal move', { game: { ...JOB.game, moves: ['e2e5'] } }],
  ['hides a command in its position', { game: { ...JOB.game, fen: '7k/8/8/8/8/8/4P3/K7 w - - 0 1\nquit' } }],
  ['is of another version', { signature: { ...signature, recipes: 0 } }],
])('a job that %s is refused', (_, changes) =>
  expect(() => parseJob({ ...JOB, ...changes }, signature)).toThrow(/the job/),
);

test.each([
  ['is too short', { positions: ANALYSIS.positions.slice(1) }],
  ['lacks a score', { positions: [ANALYSIS.positions[0], null] }],
  ['has an illegal line', { positions: ANALYSIS.positions.toReversed() }],
  ['is of another effort', { effort: 'deep' }],
  ['is by another engine', { signature: signatureOf('Other') }],
])('a result that %s is refused', (_, changes) =>
  expect(() => parseJobResult({ ...RESULT, ...changes }, JOB)).toThrow(/does not fit/),
);
