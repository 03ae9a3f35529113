import { expect, test } from 'vitest';
import { allBlunders } from '../../../bench/invented-digest.ts';
import { inventHistory, PLANTED_OPENING } from '../../../bench/invented-history.ts';
import { variedPool } from '../../../bench/varied-pool.ts';
import { LONG_GAMES } from '../../../test/support/games.ts';
import { SECOND_PERSON } from '../../../test/support/words.ts';
import { listIn } from '../../coaching/lists.ts';
import { personOf } from '../../explain/person.ts';
import { DigestMoves } from '../../history/digest-moves.ts';
import { finePercent } from '../../wording.ts';
import { moveTableOf } from '../move-table.ts';
import { findingsOf } from './findings.ts';
import { KINDS, POOLED_SHARE } from './kinds.ts';
import { discover } from './search.ts';
import { slicesOf } from './slices.ts';

const POOL = variedPool(LONG_GAMES, 0);
const GAMES = 300;
const SEED = 1;

const timeLeft = ({ game, ply }) => game.clocks[ply - 2] ?? game.initial;

/** For each kind: where the player blunders so many times as often, and the value that the report must name. */
const PLANTED = {
  opening: {
    where: ({ game }) => game.opening === PLANTED_OPENING,
    times: 4,
    value: PLANTED_OPENING.family,
  },
  color: { where: ({ color }) => color === 'black', times: 3, value: 'black' },
  moveNumber: { where: ({ number }) => number > 20, times: 5, value: 20 },
  earlyMoves: { where: ({ number }) => number <= 10, times: 6, value: 10 },
  phase: {
    where: ({ game, ply }) => game.phases[ply] === 'endgame',
    times: 8,
    value: 'endgame',
  },
  timeControl: {
    where: ({ game }) => game.initial === 300,
    times: 4,
    value: 'blitz',
  },
  clock: {
    where: (move) => timeLeft(move) < move.game.initial / 5,
    times: 5,
    value: 'short of time',
  },
  fastMoves: {
    where: (move) => timeLeft(move) === move.game.clocks[move.ply],
    times: 5,
    value: 'fast',
  },
  standing: {
    where: ({ standing }) => standing >= 150,
    times: 5,
    value: 'ahead',
  },
  afterError: {
    where: ({ followsError }) => followsError,
    times: 6,
    value: 'next move',
  },
  afterLoss: {
    where: ({ followsLoss }) => followsLoss,
    times: 3,
    value: 'next game',
  },
  motif: {
    where: ({ game, ply }) => game.hangsPiece[ply],
    times: 5,
    // Only the share of errors counts here, and few moves can hang a piece, so other blunders are made rarer.
    timesElsewhere: 0.4,
    value: 'hangingPiece',
  },
  cause: {
    where: ({ game, ply }) => new DigestMoves(allBlunders(game), 'centipawn').cause(ply) === 'missedCapture',
    times: 10,
    timesElsewhere: 0.5,
    value: 'missedCapture',
  },
};

const historyWith = (factor) => inventHistory(POOL, GAMES, { factor }, SEED).history;
const findingsIn = (history) => findingsOf(moveTableOf(history), [], personOf(history)).findings;
const planted = ({ where, times, timesElsewhere = 1 }) => historyWith((move) => (where(move) ? times : timesElsewhere));

// The same games and the same luck as in every planted case.
const unplanted = findingsIn(historyWith(() => 1));

test.each(KINDS.map(({ dimension }) => dimension))(
  '%s is named where it is planted, and not otherwise',
  (dimension) => {
    expect(PLANTED, 'Every kind of finding needs a planted case').toHaveProperty(dimension);
    const { value } = PLANTED[dimension];
    const history = planted(PLANTED[dimension]);
    const [first] = findingsIn(history);
    expect(first).toMatchObject({ dimension, value });
    expect(unplanted.map((finding) => finding.dimension)).not.toContain(dimension);

    const { there, elsewhere } = first.counted;
    const rates = [there, elsewhere].flatMap((place) => (place ? [place.own, place.opponents] : []));
    expect(there.own).toEqual({ count: first.count, moves: first.moves, rate: first.rate, list: first.list });
    const quoted = first.summary.match(/[\d.]+%/g);
    expect(quoted.length).toBeGreaterThan(1);
    expect(rates.map(({ count, moves }) => finePercent(count / moves))).toEqual(expect.arrayContaining(quoted));
    const opened = rates.map(({ list }) => listIn({ history, goals: [], id: list }).moments.length);
    expect(opened).toEqual(rates.map(({ count }) => count));
  },
);

test("somebody else's findings are told in the third person", () => {
  const [{ summary }] = findingsIn({ ...planted(PLANTED.moveNumber), player: 'ann', isReader: false });
  expect(summary).toContain('ann');
  expect(summary).not.toMatch(SECOND_PERSON);
});

test('a motif and the causes behind it give one finding, though each would be one alone', () => {
  const table = moveTableOf(planted(PLANTED.motif));
  const types = slicesOf(table).filter(({ isOfType }) => isOfType);
  const weaknessesIn = (slices) => discover(table, slices).found.filter(({ ratio }) => ratio > 1);
  expect(weaknessesIn(types.filter(({ kind }) => kind.dimension === 'cause'))).not.toEqual([]);
  expect(weaknessesIn(types).map(({ slice }) => slice.value)).toEqual(['hangingPiece']);
});

test('the kinds that may explain another exist', () => {
  const named = KINDS.flatMap(({ explainedBy = [] }) => explainedBy);
  expect(KINDS.map(({ dimension }) => dimension)).toEqual(expect.arrayContaining(named));
});

test('the kinds with shares of their own leave some of the false alarms to the pooled ones', () => {
  expect(POOLED_SHARE).toBeGreaterThan(0);
});
