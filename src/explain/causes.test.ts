import { describe, expect, test } from 'vitest';
import { CAUSE_CASES, toldToMover } from '../../test/support/errors.ts';
import { movesIn } from '../../test/support/words.ts';
import { CAUSE_ENTRIES } from './causes.ts';

describe.each(CAUSE_ENTRIES.map(({ name }) => name))('%s', (cause) => {
  if (!CAUSE_CASES[cause]) throw new Error(`Add a case of ${cause} to CAUSE_CASES, in test/support/errors.ts.`);
  const { error, nearly, names } = CAUSE_CASES[cause];

  test('is named where it applies', () => {
    const move = toldToMover(error);
    expect([move.cause, movesIn(move.explanation.text)]).toEqual([cause, names]);
  });

  test('is not named where it nearly does', () => {
    const move = toldToMover({ ...error, ...nearly });
    expect(move.explanation).not.toBeNull();
    expect(move.cause).not.toBe(cause);
  });
});
