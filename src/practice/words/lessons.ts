// What each built-in lesson teaches, in three sentences and one board.

import type { BuiltIn } from '../built-in.ts';

export interface Teaching {
  name: string;
  sentences: [string, string, string];
  /** The side to move shows the idea, by the moves of `line`. They are in UCI, with spaces between. */
  fen: string;
  line: string;
}

export const TEACHINGS: Record<BuiltIn, Teaching> = {
  hangingPiece: {
    name: 'Taking free pieces',
    sentences: [
      'A piece that is attacked and not defended can be taken for nothing.',
      'Here nothing guards the bishop on b5, so the knight takes it.',
      'After every move, ask what the piece that moved has stopped defending.',
    ],
    fen: '6k1/5pp1/7p/1b6/8/2N5/5PPP/6K1 w - - 0 1',
    line: 'c3b5',
  },
  mate: {
    name: 'Mating attacks',
    sentences: [
      'Most mates need two pieces: one gives check, and the other guards it or takes the last square away.',
      'Here the knight guards h7, so the king cannot take the queen there.',
      'Count the squares that the king has, and then try every check, even one that gives up a piece.',
    ],
    fen: 'r4rk1/5ppp/8/6NQ/8/8/5PPP/6K1 w - - 0 1',
    line: 'h5h7',
  },
  fork: {
    name: 'Forks',
    sentences: [
      'A fork is one piece attacking two at once, so that only one of them can be saved.',
      'Here the knight checks the king from c7, and takes the rook once the king has moved.',
      'Find the king and every undefended piece, and then look for a square that reaches two of them.',
    ],
    fen: 'r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1',
    line: 'd5c7 e8d7 c7a8',
  },
  backRankMate: {
    name: 'Back-rank mates',
    sentences: [
      'A king behind its own pawns has nowhere to go when it is checked along the back rank.',
      'Here one rook guards d8 and two attack it, so the second check is mate.',
      'Count the attackers and defenders of the back rank, and give your own king a way out in time.',
    ],
    fen: 'r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1',
    line: 'd2d8 a8d8 d1d8',
  },
  pin: {
    name: 'Pins',
    sentences: [
      'A pinned piece cannot move without exposing the king, or something dearer, behind it.',
      'Here the rook pins the knight to the king, so a pawn attacks it and it cannot run.',
      'Attack a pinned piece once more, and remember that it does not really defend anything.',
    ],
    fen: '4k3/5ppp/3p4/4n3/8/8/5PPP/4R1K1 w - - 0 1',
    line: 'f2f4 e8d7 f4e5',
  },
  skewer: {
    name: 'Skewers',
    sentences: [
      'A skewer attacks a valuable piece, and takes what stood behind it once it has moved.',
      'Here the bishop checks the king, and the rook is on the same diagonal.',
      'Look along every rank, file and diagonal that has the king or the queen on it.',
    ],
    fen: '8/1r3ppp/8/3k4/8/8/4BPPP/6K1 w - - 0 1',
    line: 'e2f3 d5d6 f3b7',
  },
  discoveredAttack: {
    name: 'Discovered attacks',
    sentences: [
      'When one piece steps out of the way of another, both can attack at once.',
      'Here the bishop leaves with check and uncovers the rook, which takes the queen.',
      'If only your own piece stands between you and a target, try each of its checks and captures.',
    ],
    fen: '3q2k1/5pp1/7p/8/8/3B4/5PPP/3R2K1 w - - 0 1',
    line: 'd3h7 g8h7 d1d8',
  },
  removeDefender: {
    name: 'Removing the defender',
    sentences: [
      'A piece with one defender is safe only for as long as that defender stays.',
      'Here the knight alone guards the bishop on d5, so White takes the knight first.',
      'When a capture almost works, try to take its defender, chase it or lure it away.',
    ],
    fen: '5k2/5ppp/5n2/3b2B1/8/8/5PPP/3R2K1 w - - 0 1',
    line: 'g5f6 g7f6 d1d5',
  },
  trappedPiece: {
    name: 'Trapped pieces',
    sentences: [
      'A piece with no safe square is lost as soon as it is attacked.',
      'Here the pawns shut the bishop in, so the rook attacks it and Black gets only a pawn for it.',
      'When a piece goes to the edge or deep into the other camp, count its ways out.',
    ],
    fen: '6k1/5pp1/7p/8/8/1P6/b1P2PPP/3R2K1 w - - 0 1',
    line: 'd1a1 a2b3 c2b3',
  },
  promotion: {
    name: 'Queening a pawn',
    sentences: [
      'A pawn near the last rank is worth more than the piece that it costs to get it through.',
      'Here White offers the rook with check, and the pawn takes back and becomes a queen.',
      'Find the one piece that stops the pawn, and then trade it, block it or lure it away.',
    ],
    fen: 'r5k1/2P2pp1/7p/8/8/7P/5PP1/1R4K1 w - - 0 1',
    line: 'b1b8 a8b8 c7b8q',
  },
  twoRooks: {
    name: 'Mate with two rooks',
    sentences: [
      'One rook guards a rank while the other checks on the next, like climbing a ladder.',
      'Each check drives the king one rank back, until it has none left.',
      'If the king comes near a rook, slide that rook to the far side of the board and go on.',
    ],
    fen: '8/8/4k3/R7/8/8/8/4K2R w - - 0 1',
    line: 'h1h6 e6d7 a5a7 d7e8 h6h8',
  },
  queenMate: {
    name: 'Mate with the queen',
    sentences: [
      "Keep your queen a knight's move from the king, and it has to give way towards a corner.",
      'Once it is on the edge, leave it two squares, or it is stalemate.',
      'Then bring your own king up close, and give mate.',
    ],
    fen: '8/6k1/8/5K2/8/8/8/4Q3 w - - 0 1',
    line: 'e1e6 g7h8 e6e7 h8g8 f5g6 g8h8 e7g7',
  },
  rookMate: {
    name: 'Mate with the rook',
    sentences: [
      'Cut the king off with your rook, and walk your own king towards it.',
      'Check only when the kings face each other, because then it has to give up a rank.',
      'If it would be your move at the wrong moment, wait by sliding the rook along its rank.',
    ],
    fen: '5k2/R7/4K3/8/8/8/8/8 w - - 0 1',
    line: 'a7b7 f8g8 e6f6 g8h8 f6g6 h8g8 b7b8',
  },
  pawnSquare: {
    name: 'Catch the pawn',
    sentences: [
      'Picture a square whose side runs from the pawn to the last rank.',
      'If your king can step into that square, it catches the pawn.',
      'Walk diagonally, since that is as quick as walking straight and gains a rank as well.',
    ],
    fen: '7k/8/8/5K2/1p6/8/8/8 w - - 0 1',
    line: 'f5e4 b4b3 e4d3 b3b2 d3c2 b2b1q c2b1',
  },
  keySquares: {
    name: 'King and pawn: the win',
    sentences: [
      'Lead with the king and leave the pawn behind, because a king two ranks ahead of its pawn always wins.',
      'Face the other king with one square between, so that it must step aside, and then go forward on the other side.',
      'Push the pawn only to gain a move, or when your king guards its way.',
    ],
    fen: '8/8/4k3/8/8/4K3/4P3/8 w - - 0 1',
    line: 'e3e4 e6d6 e4f5 d6e7 f5e5 e7d7 e5f6',
  },
  opposition: {
    name: 'King and pawn: the draw',
    sentences: [
      'Stay in front of the pawn, and when you must give way, step straight back.',
      'When the other king comes forward, face it with one square between, which is called the opposition.',
      'The pawn then reaches the seventh rank with check, and it is lost or you are stalemated.',
    ],
    fen: '8/4k3/4P3/4K3/8/8/8/8 b - - 0 1',
    line: 'e7e8 e5d6 e8d8 e6e7 d8e8 d6e6',
  },
  queenVsPawn: {
    name: 'Queen against a pawn',
    sentences: [
      'Come closer with checks and attacks on the pawn, until the king has to stand in front of it.',
      'The pawn is then blocked for one move, so use that move to bring your king a step nearer.',
      'Repeat this until your king arrives, and the pawn falls.',
    ],
    fen: '8/8/1K6/8/5Q2/8/3pk3/8 w - - 0 1',
    line: 'f4e4 e2f2 e4d3 f2e1 d3e3 e1d1 b6c5',
  },
  rookVsPawn: {
    name: 'Rook against a pawn',
    sentences: [
      'A rook alone stops the pawn, but it takes your king to win it.',
      'If you can, cut the other king off from its pawn, which is then lost as soon as it runs.',
      'Otherwise hurry back with your king, on the side of the pawn where the other king is not.',
    ],
    fen: '7K/8/1k6/p7/8/8/8/6R1 w - - 0 1',
    line: 'g1g5 a5a4 h8g7 a4a3 g5g3 a3a2 g3a3',
  },
  lucena: {
    name: "Rook ending: Lucena's bridge",
    sentences: [
      'Your king stands in front of its pawn, and cannot come out without being checked.',
      'Check the other king one file further away, and put your rook on the fourth rank.',
      'Now walk your king out towards the rook, which blocks the last check.',
    ],
    fen: '1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1',
    line: 'c1d1 d8e7 d1d4 a2a1 b8c7 a1c1 c7b6 c1b1 b6c6 b1c1 c6b5 c1b1 d4b4',
  },
  philidor: {
    name: "Rook ending: Philidor's draw",
    sentences: [
      'Keep your king in front of the pawn, and your rook on your third rank so that the other king cannot advance.',
      'When the pawn steps onto that rank, take your rook to the far end of the board.',
      'Then check from behind, since the pawn no longer gives its king anywhere to hide.',
    ],
    fen: '4k3/R7/8/3KP3/8/8/8/7r b - - 0 1',
    line: 'h1h6 e5e6 h6h1 d5d6 h1d1 d6e5 d1e1',
  },
};
