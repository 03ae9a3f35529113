import { backRankMate } from './motifs/back-rank-mate.ts';
import { discoveredAttack } from './motifs/discovered-attack.ts';
import { fork } from './motifs/fork.ts';
import { hangingPiece } from './motifs/hanging-piece.ts';
import { mate } from './motifs/mate.ts';
import { pin } from './motifs/pin.ts';
import { promotion } from './motifs/promotion.ts';
import { skewer } from './motifs/skewer.ts';
import { trappedPiece } from './motifs/trapped-piece.ts';

/** The most telling first. Names are Lichess's themes. */
export const MOTIF_ENTRIES = [
  backRankMate,
  mate,
  hangingPiece,
  fork,
  skewer,
  discoveredAttack,
  pin,
  trappedPiece,
  promotion,
] as const;

export type Motif = (typeof MOTIF_ENTRIES)[number]['name'];
export const MOTIFS: readonly Motif[] = MOTIF_ENTRIES.map(({ name }) => name);

/** Some motifs as digests store them. */
export const motifBits = (motifs: readonly Motif[]): number =>
  MOTIF_ENTRIES.reduce((bits, { name, code }) => (motifs.includes(name) ? bits | (1 << code) : bits), 0);
