import { parseArgs } from 'node:util';
import { SKILL_IDS } from '../src/coaching/profile/skills.ts';
import { signed } from '../src/coaching/profile/words.ts';
import type { History, HistoryGame } from '../src/history/history.ts';
import { percent } from '../src/wording.ts';
import { HISTORY_NAMES } from './data.ts';
import { halvesOf, profileIn } from './histories.ts';
import { historyOf } from './libraries.ts';
import { drawn, swapped, withWeakness } from './planted-skills.ts';
import { seededRandom } from './random.ts';

const { values } = parseArgs({
  options: { histories: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
});
const [runs, random] = [Number(values.histories), seededRandom(Number(values.seed))];
const [PLANTED_RATING, SIZES] = [40, [500, 100]];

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

const [alarms, named]: [Record<string, object>, Record<string, object>] = [{}, {}];
for (const name of HISTORY_NAMES) {
  const history = await historyOf(name);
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
