import { afterAll, expect, test } from 'vitest';
import { sharedEngine } from '../../test/support/engine.ts';
import { GAMES, historyFrom, repeat, withTags } from '../../test/support/histories.ts';
import { weights } from '../../test/support/model.ts';
import { searchBriefly } from '../../test/support/practice.ts';
import { EnginePool } from '../engine/pool.ts';
import { Lists } from '../history/lists.ts';
import { playedIn } from '../history/sides.ts';
import { sourcesOf } from './candidates.ts';
import { clockNeedOf } from './clock-drills.ts';
import { calmCard, quickCard } from './kinds/clock.ts';
import { searchWith } from './search.ts';

const engines = new EnginePool({ ...sharedEngine, workers: 1 });
afterAll(() => engines.close());
searchBriefly();

const BLITZ = { TimeControl: '180+0' };
const clocked = (moves, seconds) =>
  moves
    .split(' ')
    .map(
      (san, ply) => `${san} {[%clk 0:0${Math.floor(seconds(ply) / 60)}:${String(seconds(ply) % 60).padStart(2, '0')}]}`,
    )
    .join(' ');
const ITALIAN = 'e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O Re1 a6 Bb3 Ba7';
/** White spends 40 seconds on move 8, and then loses on time. */
const slow = {
  moves: `${clocked(ITALIAN, (ply) => (ply === 14 ? 20 : ply % 2 ? 170 : 60))} 0-1`,
  scores: Array(17).fill(0),
  tags: { ...BLITZ, Termination: 'Time forfeit' },
};

test('a player who loses on time needs pace, and one who is like their opponents needs nothing', () => {
  const needOf = (specs) => clockNeedOf(playedIn(historyFrom(specs), new Lists()));
  expect([needOf(repeat(6, slow)), needOf(repeat(6, withTags(GAMES.won, BLITZ)))]).toEqual(['pace', null]);
});

test('errors in time trouble call for pace, unless it is the opponents who lose on time', () => {
  const moves = clocked(ITALIAN, (ply) => (ply < 10 ? 170 : ply % 2 ? 40 : 20));
  const needOf = (ending, scores, tags) => {
    const spec = { moves: `${moves} ${ending}`, scores, tags: { ...BLITZ, ...tags } };
    return clockNeedOf(playedIn(historyFrom(repeat(6, spec)), new Lists()));
  };
  const scores = [...Array(15).fill(0), -250, -250];
  const onTime = needOf('Nbd2 1-0', [...scores, -250], { Termination: 'Time forfeit' });
  expect([needOf('1/2-1/2', scores), onTime]).toEqual(['pace', null]);
});

test.each(['clock', 'time'])('the goal %s is practised against the clock, on the slowest easy move', (id) => {
  const [{ leads }] = sourcesOf({ history: historyFrom([slow]), goals: [{ id }], known: [] });
  expect(leads[0]).toMatchObject({ ply: 14, clock: { task: 'quick', seconds: 10, spent: 40 } });
});

test('a position is easy only if its natural moves are sound, and calm only if several are', async () => {
  const inputs = (fen, moves = []) => ({
    spot: { fen, moves },
    weights: weights(),
    level: 1200,
    search: searchWith(engines),
  });
  const calm = inputs('rnbqkb1r/ppp2ppp/4pn2/3p4/3P1B2/5N2/PPP1PPPP/RN1QKB1R w KQkq - 0 4');
  const recapture = inputs('rnbqkb1r/ppp2ppp/5n2/3p2B1/3P4/2N5/PP2PPPP/R2QKBNR w KQkq - 0 6', ['g5f6']);
  const trap = inputs('r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3', ['c6d4']);
  expect((await calmCard(calm)).fine.length).toBeGreaterThanOrEqual(3);
  expect([(await quickCard(recapture, 10)).steps[0].answers, await calmCard(recapture)]).toEqual([
    expect.arrayContaining(['d8f6']),
    undefined,
  ]);
  expect(await quickCard(trap, 10)).toBeUndefined();
});
