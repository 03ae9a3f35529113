import { expect, test } from 'vitest';
import { gameOf } from '../../../test/support/games.ts';
import { positionAt } from '../../chess/position.ts';
import { pliesOf } from '../ply.ts';
import { upshotsOf } from './upshot.ts';

/** What White gets by the first line and not by the second. */
function upshots(fen, moves, otherMoves, loss = 200) {
  const [line, other] = [moves, otherMoves].map((each) => {
    const game = gameOf(each, `${fen} w - - 0 1`);
    return pliesOf(positionAt(game, 0), game.moves);
  });
  return upshotsOf({ side: 'white', line, other, previous: undefined, loss });
}

const ROOK = '4k3/p6p/8/8/8/8/P6P/3RK3';
const RAID = 'Rd6 Ke7 Ra6 Kd7 Rxa7+ Kc6 Ke2 Kb6';

test('a pawn that falls in one line only is won', () => {
  expect(upshots(ROOK, RAID, 'Ke2 Ke7 Ke3 Ke6')).toMatchObject([{ kind: 'material', won: ['pawn'], paid: [] }]);
});

test.each([
  ['falls in both lines', 'Rd5 Ke7 Ra5 Kd7 Rxa7+ Kc6 Ke2 Kb6', 200],
  ['hardly moves the score', 'Ke2 Ke7 Ke3 Ke6', 20],
])('a pawn that %s is not', (_, other, loss) => {
  expect(upshots(ROOK, RAID, other, loss)).toEqual([]);
});

test.each([
  ['outpost', '4k3/p6p/8/4p3/4P3/2N5/P6P/4K3', 'Nd5 Kd7 Kd2', 'Kd2 Kd7 Kd3'],
  ['seventhRank', '5k2/pp3ppp/8/8/8/8/PP3PPP/3RK3', 'Rd7 b6 Ke2', 'Ke2 Ke7 Ke3'],
  ['weakPawns', 'r3k3/p4ppp/5n2/6B1/8/8/P4PPP/R3K3', 'Bxf6 gxf6 Ke2', 'Ke2 Nd7 Be3'],
  ['bishopPair', '4k3/pp2bppp/4b3/8/3N4/8/PP1BBPPP/4K3', 'Nxe6 fxe6 Bc3', 'Nb3 Kd7 Bc3'],
])('%s is gained by one line, and not if the other has it too', (asset, fen, moves, other) => {
  expect(upshots(fen, moves, other)).toContainEqual(expect.objectContaining({ kind: 'gains', asset }));
  expect(upshots(fen, moves, moves)).toEqual([]);
});
