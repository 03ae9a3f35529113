import { expect, test } from 'vitest';
import { allBlunders } from '../../../bench/invented-digest.ts';
import { inventHistory, PLANTED_OPENING } from '../../../bench/invented-history.ts';
import { variedPool } from '../../../bench/varied-pool.ts';
import { LONG_GAMES } from '../../../test/support/games.ts';
import { listIn } from '../../coaching/lists.ts';
import { surveyOf } from '../../coaching/pattern-report.ts';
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
    opens: 'With under a fifth of the clock left you',
  },
  fastMoves: {
    where: (move) => timeLeft(move) === move.game.clocks[move.ply],
    times: 5,
    value: 'fast',
    opens: 'When moving at once with time to spare you',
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
    opens: 'On the move after going wrong you',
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
  cause: {
    where: ({ game, ply }) => new DigestMoves(allBlunders(game), 'centipawn').cause(ply) === 'missedCapture',
    times: 10,
    timesElsewhere: 0.5,
    value: 'missedCapture',
    opens: 'Missing a free piece or pawn trips you up',
  },
};

const historyWith = (factor) => inventHistory(POOL, GAMES, { factor }, SEED).history;
const findingsWith = (factor) => surveyOf(historyWith(factor)).findings;
const planted = ({ where, times, timesElsewhere = 1 }) => historyWith((move) => (where(move) ? times : timesElsewhere));

// The same games and the same luck as in every planted case.
const unplanted = findingsWith(() => 1);

test.each(KINDS.map(({ dimension }) => dimension))(
  '%s is named where it is planted, and not otherwise',
  (dimension) => {
    expect(PLANTED, 'Every kind of finding needs a planted case').toHaveProperty(dimension);
    const { value, opens } = PLANTED[dimension];
    const history = planted(PLANTED[dimension]);
    const [first] = surveyOf(history).findings;
    expect(first).toMatchObject({ dimension, value, summary: expect.stringMatching(`^${opens} `) });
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
  const ann = personOf({ player: 'ann', isReader: false });
  const told = (dimension) => findingsOf(moveTableOf(planted(PLANTED[dimension])), [], ann).findings[0].summary;
  const summaries = ['opening', 'moveNumber', 'motif', 'cause'].map(told);
  expect(summaries).toEqual([
    expect.stringMatching(
      /^In the Planted Opening as White, ann blunders on \S+ of their moves, against \S+ in their other/,
    ),
    expect.stringMatching(/^Past move 20, ann blunders on .* for ann and \S+ for the opponents/),
    expect.stringMatching(/^ann hangs pieces \S+ times as often as their opponents/),
    expect.stringMatching(/^Missing a free piece or pawn trips ann up /),
  ]);
  expect(summaries.join(' ')).not.toMatch(/\byour?\b/i);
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
