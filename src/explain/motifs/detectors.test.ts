import { describe, expect, test } from 'vitest';
import { clauseOf, lineOf, MOTIF_CASES } from '../../../test/support/tactics.ts';
import { movesIn } from '../../../test/support/words.ts';
import { MOTIFS } from '../motifs.ts';

describe.each(MOTIFS)('%s', (motif) => {
  test.each(MOTIF_CASES[motif].applies)('is seen: %s', (_, board, moves, squares) => {
    expect(movesIn(clauseOf(motif, lineOf(board, moves)))).toBe(squares);
  });

  test.each(MOTIF_CASES[motif].nearly)('is not seen: %s', (_, board, moves) => {
    const line = lineOf(board, moves);
    // A line that wins nothing never reaches the detectors.
    expect(line.plies).not.toEqual([]);
    expect(clauseOf(motif, line)).toBeUndefined();
  });
});
