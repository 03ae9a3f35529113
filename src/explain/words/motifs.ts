import type { Motif } from '../motifs.ts';
import type { Deed } from '../person.ts';

export const MOTIF_HABITS: Record<Motif, Deed> = {
  backRankMate: { you: 'allow back-rank mates', other: 'allows back-rank mates' },
  mate: { you: 'allow forced mates', other: 'allows forced mates' },
  hangingPiece: { you: 'hang pieces', other: 'hangs pieces' },
  fork: { you: 'allow forks', other: 'allows forks' },
  skewer: { you: 'allow skewers', other: 'allows skewers' },
  discoveredAttack: { you: 'allow discovered attacks', other: 'allows discovered attacks' },
  pin: { you: 'lose material to pins', other: 'loses material to pins' },
  trappedPiece: { you: 'get pieces trapped', other: 'gets pieces trapped' },
  promotion: { you: 'let pawns promote', other: 'lets pawns promote' },
};
