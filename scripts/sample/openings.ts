import { at } from '../../src/at.ts';
import type { Color } from '../../src/chess/game.ts';

export const FRENCH = ['e4 e6 d4 d5 e5 c5', 'e4 e6 d4 d5 Nc3 Nf6', 'e4 e6 d4 d5 exd5 exd5', 'e4 e6 d4 d5 Nd2 c5'];

const BEFORE_ELEPHANT_TRAP = 'd4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 cxd5 exd5';
export const ELEPHANT_TRAP = `${BEFORE_ELEPHANT_TRAP} Nxd5 Nxd5 Bxd8 Bb4+`;
/** Two pieces for a rook and a pawn. */
const TRADE_ON_F7 = 'e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Bc5 Ng5 O-O Nxf7 Rxf7 Bxf7+ Kxf7';

/** Which of the 60 games as White have each line. The first habit is beaten half-way, and the second never is. */
const HABITS: [line: string, games: number[]][] = [
  [ELEPHANT_TRAP, [1, 4, 8, 12, 16, 20, 24, 28]],
  [`${BEFORE_ELEPHANT_TRAP} e3`, [32, 37, 42, 47, 52, 56]],
  [TRADE_ON_F7, [6, 14, 22, 30, 39, 46, 53, 58]],
];

const REPERTOIRE: Record<Color, string[]> = {
  white: [
    'e4 e5 Nf3 Nc6 Bc4 Bc5',
    'e4 e5 Nf3 Nc6 Bc4 Nf6 d3',
    'e4 e5 Nf3 Nc6 d4 exd4',
    'e4 c5 Nf3 d6 d4 cxd4',
    'e4 c5 c3 d5',
    'e4 c6 d4 d5 e5 Bf5',
    'e4 d5 exd5 Qxd5 Nc3',
    'd4 d5 c4 e6 Nc3 Nf6',
    'd4 d5 c4 c6 Nf3 Nf6',
    'd4 Nf6 c4 g6 Nc3 Bg7 e4 d6',
    'd4 d5 Nf3 Nf6 Bf4 c5',
  ],
  black: [
    ...FRENCH,
    'e4 e5 Nf3 Nc6 Bb5 a6',
    'e4 e5 Nf3 Nc6 Bc4 Bc5',
    'd4 d5 c4 e6 Nc3 Nf6',
    'd4 d5 Bf4 Nf6 e3 c5',
    'c4 e5 Nc3 Nf6',
    'Nf3 d5 g3 Nf6',
  ],
};

/** The first moves of SamplePlayer's `nth` game with a colour. */
export function bookFor(color: Color, nth: number): string {
  const habit = HABITS.find(([, games]) => color === 'white' && games.includes(nth));
  return habit?.[0] ?? at(REPERTOIRE[color], nth % REPERTOIRE[color].length);
}
