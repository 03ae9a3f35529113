// Short lines with and without each motif, for the tests of the detectors and for the wording.
import { parseSan } from 'chessops/san';
import { makeUci } from 'chessops/util';
import { afterMove, startPosition } from '../../src/chess/position.ts';
import { tacticsIn } from '../../src/explain/consequence.ts';
import type { Motif } from '../../src/explain/motifs.ts';
import { type PlayOut, playOut } from '../../src/explain/play-out.ts';
import { pliesOf } from '../../src/explain/ply.ts';

/** White moves first. */
type Case = [name: string, board: string, moves: string];

interface Cases {
  /** With the squares of the men that it aims at. */
  applies: [...Case, squares: string][];
  nearly: Case[];
}

export function lineOf(board: string, moves: string): PlayOut {
  const start = startPosition(`${board} w - - 0 1`);
  let position = start;
  const ucis = moves.split(' ').map((san) => {
    const move = parseSan(position, san);
    if (!move || !('from' in move)) throw new Error(`${san} is not legal.`);
    position = afterMove(position, move);
    return makeUci(move);
  });
  return playOut(pliesOf(start, ucis));
}

export const MOTIF_CASES: Record<Motif, Cases> = {
  backRankMate: {
    applies: [['behind its own pawns', '6k1/5ppp/8/8/8/8/8/R3K3', 'Ra8#', '']],
    nearly: [
      ['the other king is the wall', '6k1/8/6K1/8/8/8/8/R7', 'Ra8#'],
      ['the wall is under attack', '6k1/5ppp/8/8/2B5/8/8/R3K3', 'Ra8#'],
    ],
  },
  mate: {
    applies: [['a queen mates on the third move', '7k/8/8/8/5K2/8/8/1Q6', 'Kg5 Kg8 Kg6 Kh8 Qb8#', '']],
    nearly: [['the check only wins a rook', '7k/r7/8/8/8/8/8/3QK3', 'Qd4+ Kg8 Qxa7']],
  },
  hangingPiece: {
    applies: [['nothing defends it', '4k3/8/8/3n4/8/8/8/3RK3', 'Rxd5', '']],
    nearly: [
      ['it is defended, but dearer than its taker', '4k3/8/4p3/3r4/8/1B6/8/4K3', 'Bxd5 exd5'],
      ['it is a pawn', '4k3/8/8/3p4/8/8/8/3RK3', 'Rxd5'],
    ],
  },
  fork: {
    applies: [
      ['a target falls', 'r3k3/8/8/3N4/8/8/8/4K3', 'Nc7+ Kd7 Nxa8', 'e8 a8'],
      ['the queen is given for the knight', 'r3k3/8/3q4/3N4/8/8/8/2R1K3', 'Nc7+ Qxc7 Rxc7', 'e8 a8'],
      ['a piece is thrown in the way', '1n2k3/8/8/3P4/1b6/8/8/3Q2K1', 'Qa4+ Nc6 dxc6', 'e8 b4'],
      ['a winning capture wins more', 'b3k3/2r5/8/3N4/8/8/8/4K3', 'Nxc7+ Kd7 Nxa8', 'e8 a8'],
    ],
    nearly: [
      ['the line wins something else', 'r3k3/8/8/3N4/8/8/7q/4K2R', 'Nc7+ Kd7 Rxh2'],
      ['it comes on the third move', 'r3k3/7p/8/8/8/8/8/1N2K3', 'Nc3 h6 Nd5 h5 Nc7+ Kd7 Nxa8'],
      ['the knight is simply taken', 'r3k3/8/3b4/3N4/7q/8/8/3K3R', 'Nc7+ Bxc7 Rxh4'],
      ['a winning capture wins no more', 'b3k3/2r5/8/3N4/8/8/8/4K3', 'Nxc7+ Kd7 Nb5'],
      ['the check mates whatever else it attacks', '1n4k1/4rppp/8/8/8/8/8/3R2K1', 'Rd8+ Re8 Rxe8#'],
    ],
  },
  skewer: {
    applies: [
      ['the king steps aside', '8/8/8/3k3r/8/8/8/R3K3', 'Ra5+ Ke6 Rxh5', 'd5 h5'],
      ['the move opens the line', '7k/8/r7/1q6/2N5/3B4/2P5/5K2', 'Ne3 Qc5 Bxa6', 'b5 a6'],
    ],
    nearly: [
      ['the dearer piece is behind', '7k/8/q7/1r6/8/8/2B5/4K3', 'Bd3 Rb8 Bxa6'],
      ['it was there before the move', '7k/8/r7/1q6/8/3B4/2P5/4K3', 'Kd2 Qc5 Bxa6'],
    ],
  },
  discoveredAttack: {
    applies: [
      ['a check frees the knight', '4k3/7q/8/8/4N3/8/8/4RK2', 'Ng5+ Kd8 Nxh7', 'e8'],
      ['a check stops the recapture', '4k3/8/1p6/2r5/4N3/8/8/4RK2', 'Nxc5+ Kd8', 'e8'],
      ['the target falls at once', '6k1/7p/8/3q4/8/3B4/8/3RK3', 'Bxh7+ Kxh7 Rxd5', 'd5'],
      ['the target falls after a trade', '2k5/8/2b5/3q4/8/3B4/8/3RK3', 'Bf5+ Bd7 Bxd7+ Kxd7 Rxd5+', 'd5'],
      ['the reply clears the line', '3q2k1/8/8/3n4/8/3N4/8/3RK3', 'Nf4 Nxf4 Rxd8+', 'd8'],
    ],
    nearly: [
      ['the check is double', '4k3/7q/8/8/4N3/8/8/4RK2', 'Nf6+ Kd8 Nxh7'],
      ['the capture needs no check', '4k3/8/8/2r5/4N3/8/8/4RK2', 'Nxc5+ Kd8'],
      ['the uncovered queen only trades', '3qk3/8/8/8/3N4/8/7n/3QK2R', 'Nb3 Ke7 Qxd8+ Kxd8 Rxh2'],
      ['the cleared line only trades rooks', '3rk3/8/3p4/4p3/3P1P2/8/8/3RK3', 'dxe5 dxe5 Rxd8+ Kxd8 fxe5'],
      ['a pawn falls only later', '6k1/8/8/3p4/8/3N4/8/3RK3', 'Nb2 Kg7 Kf2 Kg6 Rxd5'],
    ],
  },
  pin: {
    applies: [
      ['a defender is pinned', '4k3/8/2n5/1B2p3/8/5N2/8/4K3', 'Nxe5', 'c6 e8'],
      ['a level trade would end the check', '8/5k1q/5b2/8/4N3/8/8/2B2RK1', 'Ng5+ Kg8 Nxh7', 'f6 f7'],
      ['a level trade would save the piece', '6k1/8/r4n2/3n2B1/8/1B6/8/5RK1', 'Bxf6 Rxf6 Bxd5+', 'd5 g8'],
      ['a mate cannot be blocked', '6k1/5rpp/4B3/8/8/8/8/R3K3', 'Ra8#', 'f7 g8'],
      ['a pawn is pinned and falls', '6k1/8/8/6p1/8/8/8/R6K', 'Rg1 Kf7 Rxg5', 'g5 g8'],
      ['another piece is thrown in', '4k3/8/1b1p4/4n3/8/8/5P2/4RK2', 'f4 Be3 Rxe3', 'e5 e8'],
      ['the pinned queen falls', '4k3/8/2q5/8/P7/8/8/4KB2', 'Bb5 Kd8 Bxc6', 'c6 e8'],
      ['the pinned queen sells herself', '4k3/8/2q5/8/P7/8/8/4KB2', 'Bb5 Qxb5 axb5', 'c6 e8'],
      ['a second attacker arrives', '4k3/8/3p4/4n3/8/8/5P2/4RK2', 'f4 Kd7 fxe5', 'e5 e8'],
      ['as an aside, it may not take a rook', '4k3/8/2n5/1B6/3R4/8/7b/4K2R', 'Rxh2', ''],
      ['as an aside, it falls to an old pin', '4k3/8/8/4b3/8/8/P7/4RK2', 'a3 Kd7 Rxe5', ''],
      ['the move opens the line', '4k3/8/3p4/4q3/8/8/4B3/4RK2', 'Bd3 Kd7 Rxe5 dxe5', 'e5 e8'],
    ],
    nearly: [
      ['it ends in a level trade', '4k3/1p6/2n5/8/8/8/7r/4KB1R', 'Bb5 Kf8 Bxc6 bxc6 Rxh2'],
      ['it only spares a pawn', '4k3/8/2n5/1B6/3P4/8/7b/4K2R', 'Rxh2'],
      ['a pawn was pinned already', '6k1/8/8/6p1/8/8/5B2/5KR1', 'Be3 Kf7 Bxg5'],
      ['a pawn takes back instead', '4k3/8/2np4/1B2r3/8/5N2/8/5K2', 'Nxe5 dxe5'],
      ['the pinned piece could not block anyway', '6k1/5ppp/4B3/8/8/8/8/R3K3', 'Ra8#'],
      ['a check is what keeps the bishop there', '4k3/8/8/4b3/8/8/4B3/4RK2', 'Bb5+ Kd8 Rxe5'],
      ['the rook could trade itself for its pinner', '4r1k1/8/8/8/8/5B2/8/R4K2', 'Ra8 Kg7 Rxe8'],
      ['the line wins something else', '4k3/1p6/2n5/8/8/8/7r/4KB1R', 'Bb5 Kd8 Rxh2'],
      ['the piece behind is the queen', '3q2k1/8/2p5/3n4/8/8/4P3/3RK3', 'e4 Kh8 exd5'],
    ],
  },
  trappedPiece: {
    applies: [['every way out loses it', '4k3/8/8/8/8/6P1/5P1b/5K2', 'Kg2 Kd7 Kxh2', 'h2']],
    nearly: [
      ['it had a way out', '4k3/8/8/8/8/8/5P1b/5K2', 'Kg2 Kd7 Kxh2'],
      ['it was lost before the move', '4k3/8/8/8/8/6P1/P4PKb/8', 'a3 Kd7 Kxh2'],
    ],
  },
  promotion: {
    applies: [['a pawn queens on the third move', '8/7k/8/P7/8/8/8/4K3', 'a6 Kg7 a7 Kf7 a8=Q', '']],
    nearly: [
      ['it reaches the seventh rank', '8/1n5k/P7/8/8/8/8/4K3', 'axb7'],
      ['it queens on the fourth move', '8/7k/8/8/P7/8/8/4K3', 'a5 Kh6 a6 Kg6 a7 Kf6 a8=Q'],
    ],
  },
};

export const tacticOf = (motif: Motif, line: PlayOut) => tacticsIn(line).find((tactic) => tactic.motif === motif);
