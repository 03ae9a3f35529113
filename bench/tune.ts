// Tries hundreds of recipes on searches that were recorded once. `bench/analysis.ts` measures the ones that it picks.

import { parseArgs } from 'node:util';
import { scoreGame } from '../src/analysis/analyse.ts';
import { RECIPES, type Recipe } from '../src/analysis/recipes.ts';
import { at } from '../src/at.ts';
import { SCORE_GROWTH } from '../src/chess/calibration.ts';
import { Engine } from '../src/engine/engine.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { accuracyBias, blunderF1, kappa, type Match, matchOf, sum } from './agreement.ts';
import { seededRandom } from './random.ts';
import { cacheIn } from './reasons/cache.ts';
import { referenceSet } from './reference-sets.ts';
import { fitNoise } from './tuning/fit-noise.ts';
import { playback, type Recorded, type Recording, RUNGS, record } from './tuning/recording.ts';

const { values } = parseArgs({
  options: { recordings: { type: 'string' }, recipes: { type: 'string', default: '300' } },
});

const recorded = cacheIn<Recording>(values.recordings);
const engine = await Engine.start(processEngines({}));
const games: Recorded[] = [];
for (const judged of referenceSet('tuning'))
  games.push({ ...judged, recording: await recorded(judged.name, () => record(judged.game, engine)) });
engine.stop();
const moves = sum(games.map(({ game }) => game.moves.length));

/** The mate check and the runners-up are not recorded. */
async function tried(recipe: Recipe, growth = SCORE_GROWTH) {
  const matches: Match[] = [];
  let nodes = 0;
  for (const each of games) {
    const searcher = playback(each, growth);
    const analysis = await scoreGame(each.game, searcher, 'quick', { ...recipe, mateCheckNodes: 0, runnerUpNodes: 0 });
    matches.push(matchOf(each, analysis));
    nodes += searcher.nodes;
  }
  return {
    rounds: recipe.rounds.map(({ doubt }) => doubt).join(' '),
    weights: Object.values(recipe.weights).join(' '),
    nodes: Math.round(nodes / moves),
    agreement: Number(kappa(matches).toFixed(3)),
    'blunder F1': Number(blunderF1(matches).toFixed(3)),
    'accuracy bias': Number(accuracyBias(matches).toFixed(2)),
  };
}

/** Each round is choosier than the one before. */
function randomRecipe(random: () => number): Recipe {
  const between = (low: number, high: number) => Number((low * (high / low) ** random()).toPrecision(2));
  const rounds = RUNGS.slice(1, 3 + Math.floor(random() * 3));
  const [first, last] = [between(0.1, 1.6) / rounds.length ** 1.5, between(0.45, 1.1)];
  return {
    ...RECIPES.standard,
    firstNodes: at(RUNGS, 0).nodes,
    rounds: rounds.map(({ nodes }, round) => ({
      nodes,
      doubt: Number((first * (last / first) ** (round / (rounds.length - 1))).toPrecision(2)),
    })),
    weights: { sound: between(1, 3), grave: between(1, 2.5), decided: between(0.4, 1) },
  };
}

console.log('The noise model', fitNoise(games));

const byGrowth: Record<string, object> = {};
for (const onFullBoard of [0, 1, 1.5].map((share) => share * SCORE_GROWTH.onFullBoard))
  for (const aManGone of [0, 1, 1.5].map((share) => share * SCORE_GROWTH.aManGone))
    byGrowth[`${onFullBoard.toFixed(3)} ${aManGone.toFixed(4)}`] = await tried(RECIPES.standard, {
      onFullBoard,
      aManGone,
    });
console.log('standard, by how much scores are taken to grow with each doubling');
console.table(byGrowth);

const random = seededRandom(1);
const results: Awaited<ReturnType<typeof tried>>[] = [];
while (results.length < Number(values.recipes)) results.push(await tried(randomRecipe(random)));
console.log(`Of ${results.length} recipes, those that no cheaper one beats`);
console.table(
  results
    .filter((result) => !results.some(({ nodes, agreement }) => nodes < result.nodes && agreement > result.agreement))
    .sort((a, b) => a.nodes - b.nodes),
);
