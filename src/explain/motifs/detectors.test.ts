import { makeSquare } from 'chessops/util';
import { describe, expect, test } from 'vitest';
import { lineOf, MOTIF_CASES, tacticOf } from '../../../test/support/tactics.ts';
import { MOTIFS } from '../motifs.ts';

describe.each(MOTIFS)('%s', (motif) => {
  test.each(MOTIF_CASES[motif].applies)('is seen: %s', (_, board, moves, squares) => {
    const { mechanism } = tacticOf(motif, lineOf(board, moves));
    expect(mechanism?.targets.map(({ square }) => makeSquare(square)).join(' ') ?? '').toBe(squares);
  });

  test.each(MOTIF_CASES[motif].nearly)('is not seen: %s', (_, board, moves) => {
    const line = lineOf(board, moves);
    // A line that wins nothing never reaches the detectors.
    expect(line.plies).not.toEqual([]);
    expect(tacticOf(motif, line)).toBeUndefined();
  });
});
