import { makeSquare, makeUci, parseUci } from 'chessops/util';
import { afterAll, describe, expect, test } from 'vitest';
import { sharedEngine } from '../../test/support/engine.ts';
import { CAUSE_CASES, explained } from '../../test/support/errors.ts';
import { gameOf, oneError } from '../../test/support/games.ts';
import { weights } from '../../test/support/model.ts';
import { legalMoves } from '../chess/position.ts';
import { Engine } from '../engine/engine.ts';
import { diagnose } from '../explain/diagnosis.ts';
import { resultChangeIn } from '../explain/endgames/outcome.ts';
import { factsAt } from '../explain/facts.ts';
import { keyMoveOf } from '../explain/mechanism.ts';
import { sanOfPly } from '../explain/ply.ts';
import { explainError } from '../explain/words/explanation.ts';
import { checkMove } from './check.ts';

const engine = await Engine.start(sharedEngine);
afterAll(() => engine.stop());

/** Of the last move. */
async function checked(fen, moves) {
  const game = gameOf(moves, fen);
  const ply = game.moves.length - 1;
  const check = await checkMove(game, ply, engine, weights());
  const facts = factsAt({ game, analysis: { positions: [], checks: [check] } }, ply, null);
  const diagnosis = diagnose(facts);
  return { check, facts, ...diagnosis };
}

const named = (man) => makeSquare(man.square);

describe('moves that a quick search told wrongly', { timeout: 60_000 }, () => {
  test.each([
    ['is the best', '5rk1/p1p2p2/7Q/8/3P2b1/2Pq2P1/PP1BrR1P/5RK1 b - - 0 23', 'Rxf2'],
    ['loses a piece that is lost either way', '8/3Rbr1k/p2B1p2/1pP3p1/1P2p1P1/P1n1P3/5PK1/8 b - - 1 32', 'Kg6'],
    ['mates a little later', '8/8/5k2/5r2/6KP/8/8/8 b - - 1 45', 'Kg6'],
  ])('one that %s is cleared', async (_, fen, move) => {
    const { facts, reason } = await checked(fen, move);
    expect([facts.isCleared, reason]).toEqual([true, undefined]);
  });

  test("a fork that needs the loser's help is not claimed", async () => {
    const { facts } = await checked('rn1qkb1r/ppp2ppp/8/5b2/2Ppp3/8/PPB3PP/RNBQK1NR w KQkq - 0 8', 'Bf4');
    expect(facts.allowed).toBeNull();
  });

  test('a piece left without its defender outranks a pawn that would be won back', async () => {
    const { reason, besides } = await checked('3r3r/pn4pp/5pk1/3np3/6P1/3PB3/PPP2PP1/2KR3R w - - 3 27', 'f4');
    expect([reason.cause, named(reason.slip.ward), besides]).toEqual(['removedDefender', 'e3', undefined]);
  });

  test("a bishop's last retreat is taken", async () => {
    const { reason } = await checked('2kr3r/ppp3pp/5p2/4p3/2Pb4/2N2P2/PPP1KP1P/3R3R b - - 1 15', 'c5');
    expect([reason.slip.kind, named(reason.slip.man)]).toEqual(['tookRetreat', 'd4']);
  });

  test('a knight loses its support before it is pinned', async () => {
    const { reason } = await checked('r1bqr1k1/pp3ppp/2nb1n2/3p4/2pP4/2N1BN2/PPPQBPPP/R4RK1 w - - 2 11', 'b3');
    expect([reason.slip.kind, named(reason.slip.ward)]).toEqual(['leftWard', 'c3']);
  });

  test('a defender is pinned', async () => {
    const { reason } = await checked('1r3b1r/p1pk2pp/2p5/3bB3/B7/1P3P2/P5PP/2KR3R b - - 2 18', 'Bc5');
    expect([reason.slip.weakness.kind, named(reason.slip.weakness.defender)]).toEqual(['pinnedDefender', 'c6']);
  });

  test('the better move threatens mate', async () => {
    const { better } = await checked('R7/6pk/2p2b1p/8/4pNKP/1P4P1/1r6/8 w - - 4 37', 'Kf5');
    const [{ ply, purposes }] = better.strokes;
    expect([sanOfPly(ply), purposes]).toMatchObject([
      'h5',
      [{ kind: 'threatens', threat: { mateIn: expect.any(Number) } }],
    ]);
  });

  test('a drawn pawn ending is lost, for a reason of its own', async () => {
    const { reason, facts } = await checked('8/5p1p/6k1/8/8/5PK1/7P/8 b - - 3 41', 'h5');
    expect([reason.cause, resultChangeIn(facts)]).toEqual(['endgameError', { from: 'drawn', to: 'lost' }]);
  });

  test('the f-pawn does not loosen the king', () => {
    const fen = 'r4rk1/pp3ppp/2n1q3/8/8/2N5/PP1Q4/2KR1RR1 b';
    const causeOf = (move) => explained({ fen, move, best: 'Rad8 Qc2 a6', reply: 'Kb1 a6 Ka1' }).cause;
    expect([causeOf('g5'), causeOf('f5')]).toEqual(['exposedKing', null]);
  });

  test('a pawn leaves the king, and gives the other side something to strike at', async () => {
    const { reason } = await checked('r2q1rk1/ppp1b1pp/2n1Pp2/3p4/2nP1B2/1NP2P2/PP4QP/2KR1B1R b - - 4 15', 'g5');
    expect([reason.slip.kind, sanOfPly(reason.strokes[0].ply)]).toEqual(['loosenedKing', 'h4']);
  });

  test('queens are traded when behind, besides what is missed', async () => {
    const { reason, fault } = await checked('r3r3/3p2k1/n1p1p1p1/3P1p1p/p1P4q/P4Q1P/4BP2/1R2R1K1 w - - 0 31', 'Qg3');
    expect((fault ?? reason).upshot).toMatchObject({ kind: 'trade', role: 'queen', side: 'black', motive: 'ahead' });
  });

  test.each([
    ['repetition', '6k1/5p1p/6p1/8/8/6P1/5P1P/R5K1 w - - 0 30', 'Ra2 Kg7 Ra1 Kg8 Ra2 Kg7 Ra1'],
    ['fifty-move rule', '8/8/8/4k3/8/8/P2RK3/8 w - - 96 100', 'Ke3 Kf5 Rd5+'],
  ])('a draw by %s is named', async (draw, fen, moves) => {
    expect((await checked(fen, moves)).reason).toMatchObject({ cause: 'allowedDraw', draw });
  });

  test('a long mate is told by what its first move threatens', async () => {
    const { reason } = await checked('4r1k1/p4ppp/2p1r3/3nP3/2QB2q1/8/P4PPP/R3R1K1 w - - 0 24', 'Qc5');
    const [{ ply, purposes }] = reason.strokes;
    expect([reason.cause, sanOfPly(ply), purposes[0].threat.mateIn]).toEqual(['allowedMate', 'Nf4', 1]);
  });

  test('a sacrifice on the way to mate is no loss', async () => {
    const { facts, besides } = await checked('8/2qk2p1/p2npp2/Pp1p2P1/1P1P1B2/Q1P1KPP1/7r/2R5 b - - 0 35', 'Nc4+');
    expect([facts.allowed, besides]).toEqual([null, undefined]);
  });

  test('an even trade is no defence that fails', async () => {
    const { reason } = await checked('r1b1k2r/pp2b1pp/2p1q3/n4p2/3P4/1PPB1P2/PB2QP1P/R3K2R w KQkq - 0 16', 'O-O-O');
    expect([reason.cause, reason.claim.failure]).toEqual(['missedTactic', undefined]);
  });

  test('a fork that the engine puts off is found', async () => {
    const { reason } = await checked('r2qr1k1/1ppb1pp1/p1n2b1p/3N4/B2P4/5N2/PPP2PPP/R2QR1K1 b - - 0 13', 'Bg4');
    expect(reason.claim.tactics.map(({ motif }) => motif)).toContain('fork');
  });

  test('a queen does not cut itself off, and attacks nothing once it is traded', async () => {
    const { reason } = await checked('rnb1kbnr/pp1ppppp/8/q1p5/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 1 3', 'Qd2');
    expect([reason.slip?.kind, keyMoveOf(reason.claim).mechanism.kind]).toEqual([undefined, 'takesDefender']);
  });

  test('a piece that has just taken one, and is taken back after checks, is not won', async () => {
    const { facts } = await checked('r1bqkb1r/ppp2ppp/8/8/4P3/1B1n4/PP2NPPP/R1BQ1K1R b kq - 1 11', 'Nxc1');
    expect(facts.allowed?.line.gain ?? 0).toBeLessThan(2);
  });

  test('a rook that a pawn attacks is simply taken, in a lost game too', async () => {
    const { reason } = await checked('8/2p2k2/p7/2pr1p1R/2p1PP2/P1P5/1PK5/8 b - - 0 28', 'Ke6');
    expect([reason.cause, sanOfPly(reason.shown[0])]).toEqual(['ignoredThreat', 'exd5+']);
  });

  test('a pawn is not won if another can be taken for it', async () => {
    const { facts } = await checked('rnbqkbnr/pppp2pp/8/4pp2/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3', 'd4');
    expect(facts.allowed).toBeNull();
  });

  test('a pawn that the defender offers of its own accord is not won', async () => {
    const { facts, reason } = await checked('1r6/5p2/3p2p1/2pP1k1p/1rP2P2/1P3RP1/6KP/1R6 b - - 1 27', 'Kg4');
    expect([facts.allowed, reason.cause]).toEqual([null, 'missedTactic']);
  });

  test('a queen that is traded at once protects nothing', async () => {
    const { better } = await checked('r1b1kb1r/pp1ppppp/2n5/4P3/1qQP4/5N2/PP1N1PPP/R1B1K2R b KQkq - 0 10', 'b5');
    expect(better.strokes[0].purposes.map(({ kind }) => kind)).toEqual(['trades']);
  });

  test('a lead that is about to go is no motive for a trade', async () => {
    const { better } = await checked('3r1b1r/pkp1pppp/8/3n4/3q4/2N2Q2/PPP2PPP/3R1RK1 b - - 3 13', 'Qc5');
    expect([better.strokes[0].purposes.at(-1), better.upshot]).toEqual([{ kind: 'offersQueens' }, undefined]);
  });

  test.each([
    ['is a blunder', '5r1k/4bRp1/1q2p2p/3pP3/1r1P2QP/1p2B1P1/P7/5RK1 b - - 0 29', 'Rxf7', 'Rg8'],
    ['repeats the threat', 'rn2kb1r/ppp1qpp1/3pbnp1/8/3P4/3B4/PPP2PPP/RNBQR1K1 w kq - 2 9', 'Bc4', 'c4'],
  ])('a second move that %s is not told', async (_, fen, move, first) => {
    const { reason, better = reason } = await checked(fen, move);
    expect(better.strokes.map(({ ply }) => sanOfPly(ply))).toEqual([first]);
  });

  test('a bishop that is given up by choice, at little cost, is not won', async () => {
    const { reason, fault = reason } = await checked(
      'rn2kb1r/ppp1qpp1/3pbnp1/8/3P4/3B4/PPP2PPP/RNBQR1K1 w kq - 2 9',
      'Bc4',
    );
    expect([fault.about, fault.upshot?.kind]).toEqual(['refutation', undefined]);
  });

  test.each([
    [
      'a queen that is sold for two men',
      'r2qk1nr/pp2ppbp/1n4p1/3N4/3pP3/5N2/PPP2PPP/R1BQ1RK1 w kq - 0 9',
      'Qxd4',
      'took a protected pawn with the queen',
    ],
    [
      'an attack that starts with a pawn',
      '2kr3r/1pp1bp2/4p3/1N3qpn/2P4p/PQ3P1P/1P3BP1/R4RK1 b - - 2 20',
      'Qg6',
      'allowed a tactic that wins material',
    ],
  ])('the gist of %s does not count the material', async (_, fen, move, gist) => {
    expect(explainError((await checked(fen, move)).facts).gist).toBe(gist);
  });

  test('a long mate is told, and not the queen that is given to put it off', async () => {
    const { reason } = await checked('8/5Q1p/3P2pk/5p2/5q2/1B3p1P/6P1/6K1 w - - 0 47', 'd7');
    expect(reason.cause).toBe('allowedMate');
  });

  test('a sacrifice that the engine declines is not said to win a pawn', async () => {
    const { facts } = await checked('rnbqk2r/5ppp/p3p3/1p6/2pb4/PB6/2PN1PPP/1RBQ1RK1 w kq - 0 14', 'Ba2');
    expect(explainError(facts).explanation.text).toMatch(/Better was Nxc4(?!.*won)/);
  });

  test('a pawn that falls at once was not defended', async () => {
    const { better } = await checked('5rk1/p2bbpnp/q1n1p1p1/1r2P3/2pP1PP1/2P1B2P/2QNN1B1/R4RK1 b - - 1 21', 'Qb7');
    expect(better.strokes[0].purposes.map(({ kind }) => kind)).not.toContain('defends');
  });

  test('an offer to trade the last piece does not stay out of a pawn ending', async () => {
    const { reason } = await checked('8/7p/2k1p3/2b1K3/2P3P1/4B3/8/8 w - - 3 41', 'Bxc5');
    expect([reason.endgame.kind, reason.endgame.guard]).toEqual(['pawnEnding', undefined]);
  });

  test('a discovered attack on a queen that cannot move is a trap', async () => {
    const { reason } = await checked('r2qk2r/ppp1b2p/2n1pnp1/3p1pQ1/5P2/P2P3P/1PP2P2/RNB1KB1R b KQkq - 5 12', 'Nh5');
    expect(keyMoveOf(reason.claim).mechanism.kind).toBe('trap');
  });

  test('a piece is not missed by a move that takes the other of two', async () => {
    const { facts, reason } = await checked('r1b2rk1/ppp1bppp/8/8/3n4/2P5/P4PPP/R3QRK1 w - - 0 14', 'cxd4');
    expect([facts.missed, reason?.cause === 'missedCapture']).toEqual([null, false]);
  });

  test('checks that hold a draw are told as that', async () => {
    const { keptDraw } = await checked('8/5Q1p/3P2pk/5p2/4pq2/1B3P1P/6P1/6K1 b - - 0 44', 'Qe3+');
    expect(keptDraw).toBe('perpetual check');
  });

  test('a queen that is uncovered on is simply threatened', async () => {
    const { reason } = await checked('1r1q1b2/2p5/p2p2kp/3Q2pn/4P3/1PN2P2/P1P2BKP/R7 w - - 4 22', 'Qg8+');
    expect(reason.strokes[0].purposes.at(-1).threat.line.plies.map(sanOfPly)).toEqual(['Qxg8']);
  });

  test('a missed perpetual check is a draw', async () => {
    const { reason } = await checked('6k1/6p1/8/7Q/8/8/rq4PP/7K w - - 0 1', 'h3');
    expect(reason).toMatchObject({ cause: 'missedDraw', draw: 'perpetual check' });
  });
});

test('the natural defence is tried, and what it loses to is known', { timeout: 60_000 }, async () => {
  const { reason } = await checked('2r5/1r2ppkp/3p3R/3N1PP1/2p1P3/2K5/P1P5/8 b - - 0 30', 'Ra7');
  const { tried, answer } = reason.claim.failure;
  expect([sanOfPly(tried), answer.tactics[0].motif]).toEqual(['Rxe7', 'fork']);
});

test('a piece that cannot be taken, or taken back, says why', { timeout: 60_000 }, async () => {
  const offered = await checked('rnb1kbnr/pppp1ppp/8/4p3/2B1q3/5N2/PPPP1PPP/RNBQ1RK1 w kq - 0 5', 'd3');
  const taken = await checked('rnbqkb1r/1p3ppp/p4n2/4pNB1/3pP3/2N5/PPP2PPP/R2QKB1R w KQkq - 0 8', 'Nd5');
  const movesIn = ({ tried, answer }) => [tried, answer.line.plies[0]].map(sanOfPly);
  expect(movesIn(offered.reason.strokes[0].failure)).toEqual(['Kxf7', 'Ng5+']);
  expect(movesIn(taken.reason.claim.failure)).toEqual(['exf5', 'Qxd5']);
});

test('a move that people find is recommended before a rare one that is hardly better', async () => {
  const scores = { a2a3: 200, g1f3: 190, g2g4: -100 };
  const scripted = {
    newGame: async () => {},
    async search({ position }) {
      const [, cp] = Object.entries(scores).find(([uci]) => position.board.has(parseUci(uci).to)) ?? [];
      const line = [cp === undefined && position.turn === 'white' ? 'a2a3' : makeUci(legalMoves(position)[0])];
      return [{ score: { cp: cp ?? scores.a2a3 }, line, depth: 1, nodes: 1 }];
    },
  };
  const game = gameOf('e4 e5 g4');
  expect(await checkMove(game, 2, scripted, weights())).toMatchObject({ better: 'g1f3', hardest: 'a2a3' });
});

test.each([
  ['a level game', [0, -60], { isCleared: false, isSlight: true }],
  ['a level game, by more', [0, -200], { isCleared: false, isSlight: false }],
  ['a level game, by next to nothing', [0, -30], { isCleared: true }],
  ['a won game', [750, 600], { isCleared: false, isSlight: true }],
  ['a game that is no longer won', [700, 200], { isCleared: false, isSlight: false }],
])('what a check makes of a loss in %s', (_, scores, size) => {
  const error = { fen: '4k3/p6p/8/8/8/8/8/3RK3 b', move: 'h6', best: 'Ke7 Ke2', reply: 'Ke2 Ke7' };
  const [{ game, analysis }, { checks }] = [oneError(error), oneError({ ...error, scores }).analysis];
  expect(factsAt({ game, analysis: { ...analysis, checks } }, 0, null)).toMatchObject(size);
});

test('a check leaves no question open, and is the same every time', { timeout: 60_000 }, async () => {
  const position = ['r1bqr1k1/pp3ppp/2nb1n2/3p4/2pP4/2N1BN2/PPPQBPPP/R4RK1 w - - 2 11', 'b3'];
  const [first, second] = [await checked(...position), await checked(...position)];
  expect([first.facts.experiments.open, Object.keys(first.check.searches).length > 2]).toEqual([undefined, true]);
  expect(second.check).toEqual(first.check);
});

test('before its check, an error has a cause only if the board proves it', () => {
  const causes = Object.values(CAUSE_CASES).map(({ error }) => explained({ ...error, isChecked: false }).cause);
  expect(causes.filter(Boolean).sort()).toEqual([
    'allowedDraw',
    'allowedMate',
    'ignoredThreat',
    'losingCapture',
    'missedCapture',
    'missedMate',
    'movedIntoAttack',
    'removedDefender',
  ]);
});
