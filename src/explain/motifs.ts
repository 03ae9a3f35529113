import { discoveredAttack, fork, skewer } from './motifs/attacks.ts';
import type { Detector } from './motifs/entry.ts';
import { backRankMate, hangingPiece, mate, promotion, trappedPiece } from './motifs/outcomes.ts';
import { pin } from './motifs/pin.ts';

interface MotifEntry<Name extends string> {
  name: Name;
  /** Its bit in stored digests, from 0 to 15. Never changed, and never given to another motif. */
  code: number;
  detect: Detector;
  /** A wider motif that is seen whenever this one is. The two give one finding. */
  specialCaseOf?: NoInfer<Name>;
  /** Among how many of the attacker's first moves it is looked for, if not the usual number. */
  withinMoves?: number;
}

const listed = <Name extends string>(entries: MotifEntry<Name>[]): readonly MotifEntry<Name>[] => entries;

/** The most telling first. Names are Lichess's themes. */
export const MOTIF_ENTRIES = listed([
  { name: 'backRankMate', code: 0, detect: backRankMate, specialCaseOf: 'mate' },
  { name: 'mate', code: 1, detect: mate },
  { name: 'hangingPiece', code: 2, detect: hangingPiece },
  { name: 'fork', code: 3, detect: fork },
  { name: 'skewer', code: 4, detect: skewer },
  { name: 'discoveredAttack', code: 5, detect: discoveredAttack },
  { name: 'pin', code: 6, detect: pin },
  { name: 'trappedPiece', code: 7, detect: trappedPiece },
  // A pawn's run is plain to see from further off.
  { name: 'promotion', code: 8, detect: promotion, withinMoves: 3 },
]);

export type Motif = (typeof MOTIF_ENTRIES)[number]['name'];
export const MOTIFS: readonly Motif[] = MOTIF_ENTRIES.map(({ name }) => name);

/** Some motifs as digests store them. */
export const motifBits = (motifs: readonly Motif[]): number =>
  MOTIF_ENTRIES.reduce((bits, { name, code }) => (motifs.includes(name) ? bits | (1 << code) : bits), 0);
