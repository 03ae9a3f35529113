import { makeSquare } from 'chessops/util';
import { describe, expect, test } from 'vitest';
import { lineOf, MOTIF_CASES, tacticOf } from '../../../test/support/tactics.ts';
import { consequence } from '../consequence.ts';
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

describe('a pin that is an aside', () => {
  test('gives way to a later one that makes the line work', () => {
    const found = tacticOf('pin', lineOf('4k3/1p6/2n5/1B2p3/1R6/5N2/8/4K3', 'Kd2 b6 Nxe5'));
    expect(found).toMatchObject({ index: 2, mechanism: { kind: 'cannotTakeBack' } });
  });

  test('does not excuse a poor defence', () => {
    // The other knight could have stepped away.
    const line = lineOf('4k3/1p5p/2n5/1B6/1R6/8/6n1/K6R', 'Rg1 h6 Rxg2 h5 Ka2');
    expect(consequence(line, null, 10_000)).toMatchObject({ tactics: [{ motif: 'pin' }], isSure: false });
  });
});
