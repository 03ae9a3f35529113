import { expect, test } from 'vitest';
import { MOTIF_ENTRIES, MOTIFS, motifBits } from './motifs.ts';

test('each motif has a name and a bit of its own, within the 16 that a digest holds', () => {
  const codes = MOTIF_ENTRIES.map(({ code }) => code);
  expect(new Set(MOTIFS).size).toBe(MOTIF_ENTRIES.length);
  expect(new Set(codes).size).toBe(MOTIF_ENTRIES.length);
  expect(codes.filter((code) => !Number.isInteger(code) || code < 0 || code > 15)).toEqual([]);
});

test('the bits in released libraries keep their meaning', () => {
  expect(Object.fromEntries(MOTIFS.map((motif) => [motif, motifBits([motif])]))).toMatchObject({
    backRankMate: 1,
    mate: 2,
    hangingPiece: 4,
    fork: 8,
    skewer: 16,
    discoveredAttack: 32,
    pin: 64,
    trappedPiece: 128,
    promotion: 256,
  });
  expect(motifBits(['pin', 'mate'])).toBe(66);
});
