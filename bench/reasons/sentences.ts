import { fenOf } from '../../src/chess/position.ts';
import { sanOfPly } from '../../src/explain/ply.ts';
import type { Sampled } from './sample.ts';

/** Numbered, each with its board before the move, for somebody to check. */
export const sentencesToRead = (errors: readonly Sampled[]): string =>
  errors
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
