import { expect, test, vi } from 'vitest';
import { gameOf } from '../../../test/support/games.ts';
import { breathe } from '../../pause.ts';
import { Problem } from '../../problem.ts';
import { analyseLoose } from './analyse-loose.ts';
import { givingWay } from './background.ts';

const items = (count) =>
  Array.from({ length: count }, (_, index) => ({ index, game: { ...gameOf('1. e4'), fen: index } }));

function runOn(games, analyse, deliver = () => {}) {
  const analyst = { capacity: 3, analyse: vi.fn(({ fen: index }) => analyse(index)), close: vi.fn() };
  return { analyst, done: analyseLoose(games, { effort: 'quick', startAnalyst: async () => analyst }, deliver) };
}

test('games are delivered in the order given, a failure in its place, with no more in hand than there is room for', async () => {
  let [inHand, most] = [0, 0];
  const [delivered, ended] = [[], new Set()];
  const analyse = async (index) => {
    most = Math.max(most, ++inHand);
    // The first game outlasts the two beside it.
    if (index === 0) await vi.waitUntil(() => ended.has(1) && ended.has(2), { interval: 1, timeout: 90_000 });
    else await breathe();
    ended.add(index);
    inHand--;
    if (index === 2) throw new Error('it exited');
    return index;
  };
  const { analyst, done } = runOn(
    items(6),
    analyse,
    (_, { analysis, failure }) => void delivered.push(analysis ?? failure.code),
  );
  await done;
  expect([delivered, most]).toEqual([[0, 1, 'engineFailed', 3, 4, 5], 3]);
  expect(analyst.close).toHaveBeenCalledOnce();
});

const PROBLEM = new Problem({ code: 'embeddedEngineMissing' });
const fail = () => Promise.reject(PROBLEM);

test.each([
  ['the analyst', fail, undefined],
  ['the receiver', async () => ({}), fail],
])('a problem of %s ends the run, and closes the analyst', async (_, analyse, deliver) => {
  const { analyst, done } = runOn(items(50), analyse, deliver);
  await expect(done).rejects.toBe(PROBLEM);
  expect(analyst.analyse.mock.calls.length).toBeLessThan(10);
  expect(analyst.close).toHaveBeenCalledOnce();
});

test('the background leaves a core to each engine that somebody waits for, and keeps one', () => {
  const pools = [{ busy: 0 }, { busy: 0 }];
  const analyst = givingWay({ capacity: 3 }, pools);
  const capacityWith = (...busy) => {
    for (const [place, pool] of pools.entries()) pool.busy = busy[place];
    return analyst.capacity;
  };
  expect([capacityWith(0, 0), capacityWith(0, 1), capacityWith(1, 2), capacityWith(0, 0)]).toEqual([3, 2, 1, 3]);
});
