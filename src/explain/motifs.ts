/** Lichess's theme names, the most telling first. */
export const MOTIFS = [
  'backRankMate',
  'mate',
  'hangingPiece',
  'fork',
  'skewer',
  'discoveredAttack',
  'pin',
  'trappedPiece',
  'promotion',
] as const;
export type Motif = (typeof MOTIFS)[number];

/** To follow "you". */
export const MOTIF_HABITS: Record<Motif, string> = {
  backRankMate: 'allow back-rank mates',
  mate: 'allow forced mates',
  hangingPiece: 'hang pieces',
  fork: 'allow forks',
  skewer: 'allow skewers',
  discoveredAttack: 'allow discovered attacks',
  pin: 'lose material to pins',
  trappedPiece: 'get pieces trapped',
  promotion: 'let pawns promote',
};
