// The profile on four real histories: what it says, its false alarms, its power, and its time.
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { SKILL_IDS } from '../src/coaching/profile/skills.ts';
import { signed } from '../src/coaching/profile/words.ts';
import type { History, HistoryGame } from '../src/history/history.ts';
import { percent } from '../src/wording.ts';
import { gamesIn } from './data.ts';
import { halvesOf, historyOfGames, profileIn } from './histories.ts';
import { historyIn } from './libraries.ts';
import { measure, median, scaleHistory, scratchPath } from './measure.ts';
import { drawn, swapped, withWeakness } from './planted-skills.ts';
import { quickAnalyses } from './quick-analyses.ts';
import { seededRandom } from './random.ts';

const { values } = parseArgs({
  options: { histories: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
});
const [runs, random] = [Number(values.histories), seededRandom(Number(values.seed))];
const NAMES = ['chesscom-750', 'chesscom-blitz', 'lichess-1150', 'lichess-1800'];
const [PLANTED_RATING, SIZES, TIMED_GAMES, ROUNDS] = [40, [500, 100], 5000, 9];

const built = (path: string): string => JSON.stringify(new URL(`../dist/${path}.js`, import.meta.url).href);

/** In a new thread each time, since in a command the profile's code has not been warmed up either. */
const COLD_PROFILE = `(async () => {
  const { workerData, parentPort } = await import('node:worker_threads');
  const [{ profileOf }, { playedIn }] = [await import(${built('coaching/profile/profile')}), await import(${built('history/sides')})];
  const played = { ...playedIn(workerData) };
  const start = performance.now();
  profileOf(played);
  parentPort.postMessage((performance.now() - start) / 1000);
})()`;

async function timeInPatterns(): Promise<void> {
  const data = scratchPath('profile');
  await measure(['import', scaleHistory(TIMED_GAMES), '--use-evals', '--data', data]);
  const workerData = await historyIn(data);
  const rounds: { whole: number; profile: number }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [profile] = await once(new Worker(COLD_PROFILE, { eval: true, workerData, execArgv: [] }), 'message');
    rounds.push({ profile, whole: (await measure(['patterns', '--json', '--no-reasons', '--data', data])).seconds });
  }
  const [whole, profile] = [median(rounds.map((each) => each.whole)), median(rounds.map((each) => each.profile))];
  const added = percent(profile / (whole - profile));
  console.log(
    `${TIMED_GAMES} games: \`patterns\` takes ${whole} s. The profile is ${profile.toFixed(2)} s of it, and adds ${added}.`,
  );
}

function shapeOf(history: History, games: HistoryGame[]) {
  const cells = profileIn(history, games).skills.map(({ id, rating, low, high, standsOut }) => [
    id,
    `${signed(rating)} ± ${Math.round((high - low) / 2)}${standsOut ? ' *' : ''}`,
  ]);
  return Object.fromEntries(cells);
}

function falseAlarms(history: History, draw: () => HistoryGame[]) {
  const profiles = Array.from({ length: 2.5 * runs }, () => profileIn(history, draw()));
  const share = (found: (profile: (typeof profiles)[number]) => { standsOut: boolean }[]) =>
    percent(profiles.filter((profile) => found(profile).some(({ standsOut }) => standsOut)).length / profiles.length);
  const anything = share(({ skills, parts }) => [...skills, ...parts, ...skills.flatMap((skill) => skill.parts)]);
  return `${share(({ skills }) => skills)} (${anything})`;
}

function power(history: History, size: number) {
  const cells = SKILL_IDS.map((id) => {
    let named = 0;
    for (let run = 0; run < runs; run++) {
      const games = withWeakness({ ...history, games: drawn(history, size, random) }, id, PLANTED_RATING, random);
      const { skills } = profileIn(history, games);
      named += Number(skills.some((skill) => skill.id === id && skill.standsOut && skill.rating < 0));
    }
    return [id, percent(named / runs)];
  });
  return Object.fromEntries(cells);
}

await timeInPatterns();
const [alarms, named]: [Record<string, object>, Record<string, object>] = [{}, {}];
for (const name of NAMES) {
  const history = historyOfGames(await quickAnalyses(gamesIn(`histories/${name}.pgn`)));
  const [older = [], newer = []] = halvesOf(history);
  console.log(`\n${name}: ${profileIn(history).summary}`);
  console.table({
    whole: shapeOf(history, history.games),
    older: shapeOf(history, older),
    newer: shapeOf(history, newer),
  });
  alarms[name] = {
    whole: falseAlarms(history, () => swapped(history.games, random)),
    ...Object.fromEntries(SIZES.map((size) => [size, falseAlarms(history, () => drawn(history, size, random))])),
  };
  for (const size of SIZES) named[`${name}, ${size} games`] = power(history, size);
}
console.log('With the sides swapped at random: any skill stands out (or any skill or part).');
console.table(alarms);
console.log(`A planted weakness of ${PLANTED_RATING} rating points is named.`);
console.table(named);
