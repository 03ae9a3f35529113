import { expect, test } from 'vitest';
import { inventHistory, PLANTED_OPENING } from '../../bench/invented-history.ts';
import { variedPool } from '../../bench/varied-pool.ts';
import { LONG_GAMES } from '../../test/support/games.ts';
import { KINDS, POOLED_SHARE } from './kinds.ts';
import { surveyOf } from './survey.ts';

const POOL = variedPool(LONG_GAMES, 0);
const GAMES = 300;
const SEED = 1;

const timeLeft = ({ game, ply }) => game.clocks[ply - 2] ?? game.initial;

/** For each kind: where the player blunders so many times as often, and how the report must name it. */
const PLANTED = {
  opening: {
    where: ({ game }) => game.opening === PLANTED_OPENING,
    times: 4,
    value: PLANTED_OPENING.family,
    opens: 'In the Planted Opening as White you',
  },
  color: { where: ({ color }) => color === 'black', times: 3, value: 'black', opens: 'As Black you' },
  moveNumber: { where: ({ number }) => number > 20, times: 5, value: 20, opens: 'Past move 20 you' },
  earlyMoves: { where: ({ number }) => number <= 10, times: 6, value: 10, opens: 'Up to move 10 you' },
  phase: {
    where: ({ game, ply }) => game.phases[ply] === 'endgame',
    times: 8,
    value: 'endgame',
    opens: 'In the endgame you',
  },
  timeControl: {
    where: ({ game }) => game.initial === 300,
    times: 4,
    value: 'blitz',
    opens: 'In blitz games you',
  },
  clock: {
    where: (move) => timeLeft(move) < move.game.initial / 5,
    times: 5,
    value: 'short of time',
    opens: 'With under a fifth of your time left you',
  },
  fastMoves: {
    where: (move) => timeLeft(move) === move.game.clocks[move.ply],
    times: 5,
    value: 'fast',
    opens: 'When you move at once with time to spare you',
  },
  standing: {
    where: ({ standing }) => standing >= 150,
    times: 5,
    value: 'ahead',
    opens: 'When clearly ahead you',
  },
  afterError: {
    where: ({ followsError }) => followsError,
    times: 6,
    value: 'next move',
    opens: 'Right after an error of your own you',
  },
  afterLoss: {
    where: ({ followsLoss }) => followsLoss,
    times: 3,
    value: 'next game',
    opens: 'In the game right after a loss you',
  },
  motif: {
    where: ({ game, ply }) => game.hangsPiece[ply],
    times: 50,
    // Only the share of errors counts here, and few moves can hang a piece, so other blunders are made rarer.
    timesElsewhere: 0.4,
    value: 'hangingPiece',
    opens: 'You hang pieces',
  },
};

const findingsWith = (factor) => surveyOf(inventHistory(POOL, GAMES, { factor }, SEED).history).findings;

// The same games and the same luck as in every planted case.
const unplanted = findingsWith(() => 1);

test.each(KINDS.map(({ dimension }) => dimension))(
  '%s is named where it is planted, and not otherwise',
  (dimension) => {
    expect(PLANTED, 'Every kind of finding needs a planted case').toHaveProperty(dimension);
    const { where, times, timesElsewhere = 1, value, opens } = PLANTED[dimension];
    const [first] = findingsWith((move) => (where(move) ? times : timesElsewhere));
    expect(first).toMatchObject({ dimension, value, summary: expect.stringMatching(`^${opens} `) });
    expect(unplanted.map((finding) => finding.dimension)).not.toContain(dimension);
  },
);

test('the kinds with shares of their own leave some of the false alarms to the pooled ones', () => {
  expect(POOLED_SHARE).toBeGreaterThan(0);
});
