import type { Motif } from '../motifs.ts';
import type { Deed } from '../person.ts';

interface MotifWords {
  habit: Deed;
  /** What a coach would tell a player who has the habit. */
  advice: string;
}

export const MOTIF_WORDS: Record<Motif, MotifWords> = {
  backRankMate: {
    habit: { you: 'allow back-rank mates', other: 'allows back-rank mates' },
    advice: 'Before your last rook leaves the back rank, give your king a square to step to.',
  },
  mate: {
    habit: { you: 'allow forced mates', other: 'allows forced mates' },
    advice: 'When pieces gather near your king, play through every check your opponent would have before you move.',
  },
  hangingPiece: {
    habit: { you: 'hang pieces', other: 'hangs pieces' },
    advice: 'Before you let go of a piece, ask what can take it there, and what it has stopped defending.',
  },
  fork: {
    habit: { you: 'allow forks', other: 'allows forks' },
    advice:
      'Keep your pieces defended, and look for a square from which a knight, pawn or queen would attack two of them.',
  },
  skewer: {
    habit: { you: 'allow skewers', other: 'allows skewers' },
    advice:
      'When your king or queen stands on an open line with a piece behind it, move one of them before the line is used.',
  },
  discoveredAttack: {
    habit: { you: 'allow discovered attacks', other: 'allows discovered attacks' },
    advice:
      'Look through enemy pieces to the bishop, rook or queen behind them, and get your king and queen off that line.',
  },
  pin: {
    habit: { you: 'lose material to pins', other: 'loses material to pins' },
    advice: 'Do not count a pinned piece as a defender, and break the pin before a second attacker arrives.',
  },
  trappedPiece: {
    habit: { you: 'get pieces trapped', other: 'gets pieces trapped' },
    advice:
      'Before a piece goes to the edge or deep into enemy ground, find its way back, and check that no pawn can close it.',
  },
  promotion: {
    habit: { you: 'let pawns promote', other: 'lets pawns promote' },
    advice:
      'Count the moves a passed pawn needs, and put a piece in front of it or a rook behind it while there is time.',
  },
};
