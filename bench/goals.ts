// A player who takes the proposed goals and looks after every 10 games. Their games are drawn from a real history.
import { parseArgs } from 'node:util';
import { at } from '../src/at.ts';
import { proposalsFrom, RECENT_GAMES } from '../src/coaching/aims.ts';
import { BASELINE_GAMES } from '../src/coaching/change.ts';
import { costsOf, familyWeights } from '../src/coaching/costs.ts';
import { measurementOf, measureOf } from '../src/coaching/measures.ts';
import { isTopic } from '../src/history/causes.ts';
import { Lists } from '../src/history/lists.ts';
import { type Played, playedIn } from '../src/history/sides.ts';
import { percent } from '../src/wording.ts';
import { firstCalled, halved, LATER_GAMES } from './goal-looks.ts';
import { historyIn } from './libraries.ts';
import { seededRandom } from './random.ts';

const { values, positionals: libraries } = parseArgs({
  allowPositionals: true,
  options: {
    histories: { type: 'string', default: '500' },
    earlier: { type: 'string', default: '30,100,300' },
    /** Games are drawn in runs of so many, to keep real streaks of form. */
    run: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
  },
});
if (libraries.length === 0) throw new Error('Name the folders of one or more analysed libraries.');
const HALVING_WITHIN = 150;
const [histories, run] = [Number(values.histories), Number(values.run)];

function simulate(played: Played, earlierGames: number) {
  const random = seededRandom(Number(values.seed));
  const { own } = played;
  const draw = (games: number) =>
    Array.from({ length: Math.ceil(games / run) }, () => Math.floor(random() * own.length))
      .flatMap((start) => Array.from({ length: run }, (_, step) => (start + step) % own.length))
      .slice(0, games);
  const tally = { anyBetter: 0, anyWorse: 0, goals: 0, better: 0, halvings: 0, firstHalvings: 0 };
  for (let history = 0; history < histories; history++) {
    const [earlier, later] = [draw(earlierGames), draw(LATER_GAMES)];
    const sides = earlier.map((index) => at(own, index));
    const recent = costsOf({ ...played, own: sides.slice(-RECENT_GAMES), opponents: [] });
    const goals = proposalsFrom(recent, familyWeights(sides), []).flatMap(({ id }) => {
      if (!isTopic(id)) return [];
      const before = measurementOf(measureOf(id), own, earlier.slice(-BASELINE_GAMES)).games;
      const after = later.map((index) => measurementOf(measureOf(id), own, [index]).games);
      const halving = firstCalled(before, halved(after, random).slice(0, HALVING_WITHIN));
      return { ...firstCalled(before, after), showsHalving: halving.better !== undefined };
    });
    tally.anyBetter += Number(goals.some(({ better }) => better));
    tally.anyWorse += Number(goals.some(({ worse }) => worse));
    tally.goals += goals.length;
    tally.better += goals.filter(({ better }) => better).length;
    tally.halvings += goals.filter(({ showsHalving }) => showsHalving).length;
    tally.firstHalvings += Number(goals[0]?.showsHalving ?? false);
  }
  return {
    'no change: a goal better': percent(tally.better / tally.goals),
    'any of three': percent(tally.anyBetter / histories),
    'any worse': percent(tally.anyWorse / histories),
    'halved: a goal better': percent(tally.halvings / tally.goals),
    'the first goal': percent(tally.firstHalvings / histories),
  };
}

const rows: Record<string, object> = {};
for (const library of libraries) {
  const played = playedIn(await historyIn(library), new Lists());
  for (const earlier of values.earlier.split(',').map(Number))
    rows[`${played.history.player}, ${earlier} earlier games`] = simulate(played, earlier);
}
console.table(rows);
