import { describe, expect, test } from 'vitest';
import { CAUSE_CASES, diagnosed, explained, QUIET_CASES } from '../../test/support/errors.ts';
import { CAUSE_ENTRIES } from './causes.ts';

describe.each(CAUSE_ENTRIES.map(({ name }) => name))('%s', (cause) => {
  if (!CAUSE_CASES[cause]) throw new Error(`Add a case of ${cause} to CAUSE_CASES, in test/support/errors.ts.`);
  const { error, nearly } = CAUSE_CASES[cause];

  test('is named where it applies', () => {
    expect(diagnosed(error).reason?.cause).toBe(cause);
  });

  test('is not named where it nearly does', () => {
    expect(diagnosed({ ...error, ...nearly }).reason?.cause).not.toBe(cause);
  });
});

const toldIn = ({ slip, strokes = [], upshot }) =>
  [slip?.kind, ...strokes.flatMap(({ purposes }) => purposes.map(({ kind }) => kind)), upshot?.asset].filter(Boolean);

test.each(QUIET_CASES)('it is told that %s', (_, error, told) => {
  expect(toldIn(diagnosed(error).reason)).toEqual(told);
});

test('a king that lets a pawn queen is not said to have walked into danger', () => {
  const error = {
    fen: '8/4k3/8/4PK2/8/8/8/8 b',
    move: 'Kf8',
    reply: 'Kf6 Ke8 Ke6',
    best: 'Kf7',
    scores: [0, '#-14'],
    isChecked: false,
  };
  expect(explained(error).explanation.text).not.toContain('got at');
  expect(explained({ ...error, fen: '8/4k3/8/4PK2/8/8/8/R7 b' }).explanation.text).toContain('got at');
});
