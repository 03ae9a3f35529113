import { at } from '../src/at.ts';
import { outcomeFor } from '../src/chess/game.ts';
import { type Cost, costsOf } from '../src/coaching/costs.ts';
import { gatheringsOf } from '../src/coaching/gatherings.ts';
import type { History } from '../src/history/history.ts';
import { Lists } from '../src/history/lists.ts';
import { type Played, playedIn } from '../src/history/sides.ts';
import { percent } from '../src/wording.ts';
import { HISTORY_NAMES } from './data.ts';
import { historyOf } from './libraries.ts';
import { seededRandom, shuffled } from './random.ts';

const SHUFFLES = 200;
const CIRCUMSTANCES = ['timeTrouble', 'endgameError'];

const play = (history: History, games = history.games) => playedIn({ ...history, games }, new Lists());
const pointsOf = (costs: readonly Cost[]) => costs.reduce((sum, { points }) => sum + points, 0);
const named = (costs: readonly Cost[]) => costs.filter(({ cause }) => cause !== 'unexplained');
const topThree = (costs: readonly Cost[]) => named(costs).slice(0, 3);

/** Openings and colours are dealt to the games at random, and each game's two sides may change places. */
function dealtAnew(played: Played, random: () => number): Played {
  const order = shuffled(played.own, random);
  const pairs = played.own.map((side, index) => {
    const [own, other] = random() < 0.5 ? [side, at(played.opponents, index)] : [at(played.opponents, index), side];
    const { color, game } = at(order, index);
    return { own: { ...own, color, game }, other };
  });
  return { ...played, own: pairs.map(({ own }) => own), opponents: pairs.map(({ other }) => other) };
}

function rowFor(history: History) {
  const { games } = history;
  const played = play(history);
  const { causes, families } = costsOf(played);
  const outcomes = games.map(({ color, result }) => outcomeFor(color, result));
  const dropped =
    outcomes.filter((outcome) => outcome === 'loss').length +
    outcomes.filter((outcome) => outcome === 'draw').length / 2;
  const [older, newer] = [
    costsOf(play(history, games.slice(0, games.length >> 1))),
    costsOf(play(history, games.slice(games.length >> 1))),
  ];
  const cover = (level: 'causes' | 'families') =>
    percent(
      pointsOf(newer[level].filter(({ cause }) => topThree(older[level]).some((top) => top.cause === cause))) /
        newer.dropped,
    );
  const random = seededRandom(1);
  const alarms = Array.from({ length: SHUFFLES }).filter(() => gatheringsOf(dealtAnew(played, random)).size > 0);
  return {
    games: games.length,
    dropped,
    'sum of causes': pointsOf(causes),
    'of families': pointsOf(families),
    named: percent(pointsOf(named(causes)) / dropped),
    'without circumstances': percent(
      pointsOf(named(causes).filter(({ cause }) => !CIRCUMSTANCES.includes(cause))) / dropped,
    ),
    'top 3 families cover': cover('families'),
    'top 3 causes': cover('causes'),
    'shuffled: a gathering': percent(alarms.length / SHUFFLES),
  };
}

const rows: Record<string, object> = {};
for (const name of HISTORY_NAMES) rows[name] = rowFor(await historyOf(name));
console.table(rows);
