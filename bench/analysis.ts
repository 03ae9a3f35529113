// Right labels for each second of CPU: our efforts beside other recipes, against a long search or Lichess's scores.
// Recipes take turns game by game, so that a noisy machine slows them all alike.

import { parseArgs } from 'node:util';
import { at } from '../src/at.ts';
import { type Analysis, EFFORTS } from '../src/chess/evaluation.ts';
import { gradeMoves } from '../src/grading/grade.ts';
import { isCloseCall } from '../src/grading/noise.ts';
import { percent } from '../src/wording.ts';
import { accuracyBias, average, blunderF1, kappa, type Match, matchOf, sum, withInterval } from './agreement.ts';
import { type Cost, contenderCalled } from './contenders.ts';
import { type Judged, referenceSet } from './reference-sets.ts';

const { values } = parseArgs({
  options: {
    set: { type: 'string', default: 'tuning' },
    recipes: { type: 'string', default: [...EFFORTS, 'depth-12'].join(',') },
    /** Pairs such as `quick/depth-12`, to give as ratios and differences. */
    compare: { type: 'string', default: '' },
  },
});

interface Result extends Match, Cost {
  isClose: boolean[];
}

function resultOf(judged: Judged, analysis: Analysis, cost: Cost): Result {
  const { game } = judged;
  const { moves } = gradeMoves(game, analysis, 'centipawn');
  return {
    ...matchOf(judged, analysis),
    ...cost,
    isClose: moves.map((move, ply) => isCloseCall(move, analysis.positions, ply)),
  };
}

const games = referenceSet(values.set);
const names = values.recipes.split(',');
const contenders: Awaited<ReturnType<typeof contenderCalled>>[] = [];
for (const name of names) contenders.push(await contenderCalled(name));

// The first searches also pay for compiling the engine and the recipes.
for (const { analyse } of contenders)
  await analyse({ ...at(games, 0).game, moves: at(games, 0).game.moves.slice(0, 20) });

const results = new Map<string, Result[]>();
const record = (name: string, result: Result) => results.set(name, [...(results.get(name) ?? []), result]);
for (const judged of games) {
  for (const [place, name] of names.entries()) {
    const { analysis, cost } = await at(contenders, place).analyse(judged.game);
    record(name, resultOf(judged, analysis, cost));
  }
}
for (const { stop } of contenders) stop();

const cpuOf = (some: readonly Result[]): number => sum(some.map(({ engineCpu, ownCpu }) => engineCpu + ownCpu));
const shareOf = (flags: readonly boolean[]) => percent(average(flags.map(Number)));
const wrongAmong = (some: readonly Result[], wanted: boolean): boolean[] =>
  some.flatMap(({ pairs, isClose }) => pairs.filter((_, ply) => isClose[ply] === wanted).map(([a, b]) => a !== b));
const printEach = (rowOf: (some: Result[]) => object) =>
  console.table(Object.fromEntries([...results].map(([name, some]) => [name, rowOf(some)])));

const moves = sum(games.map(({ game }) => game.moves.length));
console.log(`${games.length} games, ${moves} moves. In brackets, 95% intervals.`);
printEach((some) => ({
  'CPU s a game': (cpuOf(some) / games.length).toFixed(2),
  'nodes a move': Math.round(sum(some.map(({ nodes }) => nodes)) / moves),
  agreement: withInterval(some, kappa, 3),
  'blunder F1': withInterval(some, blunderF1, 3),
}));
printEach((some) => ({
  'outside engine': percent(sum(some.map(({ ownCpu }) => ownCpu)) / cpuOf(some)),
  'close calls': shareOf(some.flatMap(({ isClose }) => isClose)),
  'wrong if close': shareOf(wrongAmong(some, true)),
  'wrong if not': shareOf(wrongAmong(some, false)),
  "a game's accuracy is off by": average(some.flatMap(({ accuracyGaps }) => accuracyGaps.map(Math.abs))).toFixed(2),
}));

const histories = [...new Set(games.map(({ history }) => history))];
for (const [title, figure] of Object.entries({
  Agreement: kappa,
  "Mean accuracy, less the reference's": accuracyBias,
})) {
  console.log(title);
  printEach((some) => {
    const groups = histories.map((name) => [name, some.filter(({ history }) => history === name)] as const);
    return Object.fromEntries(
      [['all', some] as const, ...groups].map(([name, its]) => [name, withInterval(its, figure, 2)]),
    );
  });
}

function compared(pair: string) {
  const [ours, theirs] = pair.split('/').map((name) => results.get(name));
  if (!ours || !theirs) throw new Error(`--compare takes two of the recipes that were run, not ${pair}`);
  const both = ours.map((result, index) => ({ our: result, their: at(theirs, index) }));
  const paired = (figure: (our: Result[], their: Result[]) => number) =>
    withInterval(
      both,
      (some) =>
        figure(
          some.map(({ our }) => our),
          some.map(({ their }) => their),
        ),
      3,
    );
  return {
    'CPU, as a ratio': paired((our, their) => cpuOf(our) / cpuOf(their)),
    'agreement, more by': paired((our, their) => kappa(our) - kappa(their)),
    'blunder F1, more by': paired((our, their) => blunderF1(our) - blunderF1(their)),
  };
}
const pairs = values.compare.split(',').filter(Boolean);
if (pairs.length > 0) console.table(Object.fromEntries(pairs.map((pair) => [pair, compared(pair)])));
