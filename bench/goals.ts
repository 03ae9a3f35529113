// A player who takes the proposed goals and looks after every 10 games. Their games are drawn from a real history.
import { parseArgs } from 'node:util';
import { at } from '../src/at.ts';
import { GOALS_PROPOSED, proposalsFrom } from '../src/coaching/aims.ts';
import { BASELINE_GAMES } from '../src/coaching/change.ts';
import { familyWeights } from '../src/coaching/costs.ts';
import { type Measure, measurementOf, measureOf, skillMeasure } from '../src/coaching/measures.ts';
import { profileOf } from '../src/coaching/profile/profile.ts';
import { isBoardSkill } from '../src/coaching/profile/skills.ts';
import { isTopic } from '../src/history/causes.ts';
import { Lists } from '../src/history/lists.ts';
import { type Played, playedIn } from '../src/history/sides.ts';
import { percent } from '../src/wording.ts';
import { firstCalled, LATER_GAMES, lessened } from './goal-looks.ts';
import { historyOf } from './libraries.ts';
import { seededRandom } from './random.ts';

const { values } = parseArgs({
  options: {
    histories: { type: 'string', default: '500' },
    earlier: { type: 'string', default: '30,100,300' },
    /** Games are drawn in runs of so many, to keep real streaks of form. */
    run: { type: 'string', default: '10' },
    /** In place of the proposals, the three costliest families of causes. */
    causes: { type: 'boolean' },
    seed: { type: 'string', default: '1' },
  },
});
/** The threshold was tuned on the other two. */
const REPORTED = ['chesscom-blitz', 'lichess-1150'] as const;
const CALLED_WITHIN = 150;
const [histories, run] = [Number(values.histories), Number(values.run)];

function goalsOn(played: Played, games: readonly number[]): Measure[] {
  const some = { ...played, own: games.map((game) => at(played.own, game)) };
  const ids = values.causes
    ? familyWeights(some.own)
        .sort((a, b) => b.points - a.points)
        .map(({ cause }) => cause)
    : proposalsFrom(profileOf(some), []).map(({ id }) => id);
  return ids
    .slice(0, GOALS_PROPOSED)
    .flatMap((id) => (isTopic(id) ? measureOf(id) : isBoardSkill(id) ? skillMeasure(id) : []));
}

function simulate(played: Played, earlierGames: number) {
  const random = seededRandom(Number(values.seed));
  const { own } = played;
  const draw = (games: number) =>
    Array.from({ length: Math.ceil(games / run) }, () => Math.floor(random() * own.length))
      .flatMap((start) => Array.from({ length: run }, (_, step) => (start + step) % own.length))
      .slice(0, games);
  const tally = { anyBetter: 0, anyWorse: 0, goals: 0, halved: 0, quarter: 0 };
  for (let history = 0; history < histories; history++) {
    const [earlier, later] = [draw(earlierGames), draw(LATER_GAMES)];
    const goals = goalsOn(played, earlier).map((measure) => {
      const before = measurementOf(measure, own, earlier.slice(-BASELINE_GAMES)).games;
      const after = later.map((index) => measurementOf(measure, own, [index]).games);
      const shows = (fall: number) => firstCalled(before, lessened(after, fall, random).slice(0, CALLED_WITHIN)).better;
      return { ...firstCalled(before, after), halved: shows(0.5), quarter: shows(0.25) };
    });
    tally.anyBetter += Number(goals.some(({ better }) => better));
    tally.anyWorse += Number(goals.some(({ worse }) => worse));
    tally.goals += goals.length;
    tally.halved += goals.filter(({ halved }) => halved).length;
    tally.quarter += goals.filter(({ quarter }) => quarter).length;
  }
  return {
    'no change: any better': percent(tally.anyBetter / histories),
    'any worse': percent(tally.anyWorse / histories),
    'halved: called better': percent(tally.halved / tally.goals),
    'a quarter fewer': percent(tally.quarter / tally.goals),
  };
}

const rows: Record<string, object> = {};
for (const name of REPORTED) {
  const played = playedIn(await historyOf(name), new Lists());
  for (const earlier of values.earlier.split(',').map(Number))
    rows[`${name}, ${earlier} earlier games`] = simulate(played, earlier);
}
console.table(rows);
