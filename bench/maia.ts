// Maia-1, the model to measure ours against. It runs in the trainer's Python.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { type Chess, equalsIgnoreMoves } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import { ROLES } from 'chessops/types';
import { makeUci, opposite } from 'chessops/util';
import { at } from '../src/at.ts';
import { legalMoves } from '../src/chess/position.ts';
import { populationPath } from '../trainer/population.ts';

export interface Asked {
  positions: readonly Chess[];
  ply: number;
  level: number;
}

const NETWORKS = [1100, 1500, 1900];
const [PLANES, MOST_MOVES, REMEMBERED] = [112, 128, 8];
const RECORD_BYTES = 8 * PLANES + 2 + 2 * MOST_MOVES;

function planesOf({ positions, ply }: Asked): SquareSet[] {
  const { turn, castles } = at(positions, ply);
  const sides = [turn, opposite(turn)];
  const all = (isSet: boolean) => (isSet ? SquareSet.full() : SquareSet.empty());
  const history = Array.from({ length: REMEMBERED }, (_, age) => {
    const position = positions[ply - age];
    const men = sides.flatMap((side) => ROLES.map((role) => position?.board.pieces(side, role) ?? all(false)));
    const earlier = position ? positions.slice(Math.max(0, ply - age - position.halfmoves), ply - age) : [];
    const isRepeated = earlier.some((each) => position && equalsIgnoreMoves(each, position));
    return [...men.map((set) => (turn === 'white' ? set : set.bswap64())), all(isRepeated)];
  });
  const rights = sides.flatMap((side) =>
    [castles.rook[side].a, castles.rook[side].h].map((rook) => all(rook !== undefined)),
  );
  return [...history.flat(), ...rights, all(turn === 'black'), all(false), all(false), all(true)];
}

function recordOf(asked: Asked, policy: ReadonlyMap<string, number>): Buffer {
  const [position, record] = [at(asked.positions, asked.ply), Buffer.alloc(RECORD_BYTES)];
  const flip = position.turn === 'white' ? 0 : 56;
  let offset = 0;
  for (const { lo, hi } of planesOf(asked)) offset = record.writeInt32LE(hi, record.writeInt32LE(lo, offset));
  offset = record.writeUInt16LE(position.halfmoves, offset);
  for (const { from, to, promotion } of legalMoves(position)) {
    const uci = makeUci({
      from: from ^ flip,
      to: to ^ flip,
      promotion: promotion === 'knight' ? undefined : promotion,
    });
    const index = policy.get(uci);
    if (index === undefined) throw new Error(`Maia has no move ${uci}`);
    offset = record.writeUInt16LE(index, offset);
  }
  return record;
}

/** For each position, the chances of its legal moves, from the network that is nearest in rating. */
export function maiaChances(asked: readonly Asked[]): number[][] {
  const names: string[] = JSON.parse(readFileSync(populationPath('maia/policy-index.json'), 'utf8'));
  const policy = new Map(names.map((uci, index) => [uci, index]));
  const found = new Map<Asked, number[]>();
  for (const rating of NETWORKS) {
    const own = asked.filter(({ level }) => rating === (level <= 1300 ? 1100 : level <= 1700 ? 1500 : 1900));
    const output = execFileSync(
      'bash',
      ['trainer/run.sh', 'python', 'trainer/maia.py', populationPath(`maia/maia-${rating}.onnx.gz`)],
      {
        input: Buffer.concat(own.map((each) => recordOf(each, policy))),
        maxBuffer: Number.POSITIVE_INFINITY,
      },
    );
    for (const [row, each] of own.entries()) {
      const odds = legalMoves(at(each.positions, each.ply)).map((_, move) =>
        Math.exp(output.readFloatLE(4 * (MOST_MOVES * row + move))),
      );
      const total = odds.reduce((sum, one) => sum + one);
      found.set(
        each,
        odds.map((one) => one / total),
      );
    }
  }
  return asked.map((each) => found.get(each) ?? []);
}
