import { expect, test } from 'vitest';
import { analysisOf, gameOf } from '../../test/support/games.ts';
import { reviewGame } from './review.ts';

const reviewed = (fen, move, before, after) =>
  reviewGame(gameOf(move, fen), analysisOf([before, after]), 'centipawn').moves[0];

test.each([
  [
    'fork',
    'r3k3/7p/8/3N4/8/8/8/4K3 b - -',
    'h6',
    'e8d7',
    'd5c7 e8d7 c7a8',
    'Nc7+, forking the king and the rook on a8',
  ],
  [
    'hangingPiece',
    '4k3/8/2n5/8/8/8/8/3RK3 b - -',
    'Nd4',
    'e8e7',
    'd1d4 e8e7',
    'Rxd4, taking the undefended knight on d4',
  ],
  [
    'skewer',
    '8/7p/8/3k3r/8/8/8/R3K3 b - -',
    'h6',
    'h5h2',
    'a1a5 d5d4 a5h5',
    'Ra5+, skewering the king and the rook on h5',
  ],
  ['pin', '4k3/7p/8/4q3/8/8/5K2/1R6 b - -', 'h6', 'e8f8', 'b1e1 e5e1 f2e1', 'Re1, pinning the queen on e5 to the king'],
  [
    'discoveredAttack',
    '4k3/1q5p/8/8/4N3/8/8/4R1K1 b - -',
    'h6',
    'e8f8',
    'e4c5 e8f8 c5b7',
    'Nc5+, a discovered check from the rook on e1',
  ],
  ['promotion', '7k/P6p/8/8/8/8/8/4K3 b - -', 'h6', 'h8g7', 'a7a8q h8g7', 'a8=Q+, promoting on a8'],
])('%s: %s', (motif, fen, move, best, refutation, clause) => {
  const { motifs, explanation } = reviewed(`${fen} 0 1`, move, [0, best], [400, refutation]);
  expect(motifs).toContain(motif);
  expect(explanation.text).toContain(`Allows ${clause}.`);
  expect(explanation.arrows[0]).toEqual({ from: refutation.slice(0, 2), to: refutation.slice(2, 4) });
});

test('a bishop with no way out is trapped', () => {
  const trapped = reviewed(
    'r2qk2r/ppp1nppp/3bbn2/3p4/2PPp3/4P1P1/PP1NNPBP/R1BQ1RK1 w - - 0 1',
    'cxd5',
    [250, 'c4c5 h7h5 c5d6 d8d6'],
    [0, 'e6d5'],
  );
  expect(trapped).toMatchObject({
    motifs: [],
    missedMotifs: ['trappedPiece'],
    explanation: { text: 'Misses c5, trapping the bishop on d6.' },
  });
});

test('a back-rank mate', () => {
  const move = reviewed('6k1/p4ppp/8/8/8/8/8/3RK3 b - - 0 1', 'a6', [300, 'g8f8'], ['#1', 'd1d8']);
  expect(move).toMatchObject({ motifs: ['backRankMate', 'mate'], marks: ['allowed mate'] });
  expect(move.explanation.text).toBe('Allows a back-rank mate in 1: Rd8#. Kf8 was better.');
});

test('an even trade is no hanging piece, so the sentence gives the assessment', () => {
  const move = reviewed('4k3/8/2n5/8/3N4/8/8/3RK3 b - - 0 1', 'Nxd4', [20, 'e8e7'], [160, 'd1d4 e8e7']);
  expect(move.motifs).toEqual([]);
  expect(move.explanation.text).toBe('The position goes from "equal" to "clear advantage for White". Ke7 was better.');
});

test('a price is named only if the line pays it', () => {
  const fen = '4k3/7p/4p3/3r4/8/2N5/8/4K3 b - - 0 1';
  expect(reviewed(fen, 'h6', [-200, 'd5d8'], [0, 'c3d5 e6d5']).explanation.text).toContain(
    'winning the rook on d5 for a knight.',
  );
  expect(reviewed(fen, 'h6', [-200, 'd5d8'], [0, 'c3d5 e8d7']).explanation.text).toContain('winning the rook on d5.');
});

test('a pawn won many quiet moves later is not offered as the reason', () => {
  const move = reviewed(
    '4k3/p6p/8/8/8/8/8/3RK3 b - - 0 1',
    'h6',
    [300, 'e8e7'],
    [420, 'd1d2 h6h5 d2a2 h5h4 a2a7 h4h3'],
  );
  expect(move.explanation.text).toMatch(/^The score goes from \+3\.00 to \+4\.20/);
});

test('marks', () => {
  const marks = (...args) => reviewed(...args).marks;
  expect(marks(undefined, 'e4', [20, 'e2e4'], 20)).toEqual(['book']);
  expect(marks(undefined, 'e4', [20, 'd2d4'], -29)).toContain('close call');
  expect(marks('R6k/8/5K2/8/8/8/8/8 b - - 0 1', 'Kh7', ['#2', 'h8h7'], '#2')).toEqual(['forced']);
  expect(marks('6k1/5ppp/8/8/8/8/8/3RK3 w - - 0 1', 'Ke2', ['#1', 'd1d8'], 100)).toEqual(['missed win', 'missed mate']);
  expect(marks('5rk1/5ppp/8/8/8/3B1N2/8/3QK3 w - - 0 1', 'Bxh7+', [200, 'd3h7'], [200, 'g8h7 f3g5'])).toContain(
    'sacrifice',
  );
  const analysis = analysisOf([[20, 'e2e4'], 20]);
  analysis.positions[0].runnerUp = { cp: -180 };
  expect(reviewGame(gameOf('e4'), analysis, 'centipawn').moves[0].marks).toContain('only move');
});
