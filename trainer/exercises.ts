// Mines positions with one clear answer from the population's games: `--engine` a UCI program, `--workers` how many.
// `npm run train:difficulty` then gives them their ratings.

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { at } from '../src/at.ts';
import type { Game } from '../src/chess/game.ts';
import { epdOf, fenOf, positionsOf } from '../src/chess/position.ts';
import { leadOf } from '../src/chess/score.ts';
import { EnginePool } from '../src/engine/pool.ts';
import { Forecast } from '../src/human/network.ts';
import { parseWeights } from '../src/human/weights.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { readWeights } from '../src/node/weights-file.ts';
import type { Spot } from '../src/practice/card.ts';
import { clearTactic, exerciseAlong, MINING_NODES, onlyMove, TO_PICK } from '../src/practice/fresh/clear-tactic.ts';
import { type Exercise, rowOf } from '../src/practice/fresh/exercises.ts';
import { after, bestAt, positionOf, replayTo, type Search } from '../src/practice/search.ts';
import { rapidGames } from './population.ts';

const NODES = { glance: 3000, screen: 20_000 };
/** The chance that a player of 1500 plays the whole solution in a game. Each band of each idea gets `MOST` positions. */
const BANDS = [0.6, 0.3, 0.1, 0.02, 0];
const MOST = 130;
const FIRST_PLY = 10;

const { values } = parseArgs({ options: { engine: { type: 'string' }, workers: { type: 'string', default: '1' } } });
const pool = new EnginePool({ ...processEngines({ engine: values.engine }), workers: Number(values.workers) });
// Clearing the hash would take longer than a glance does.
const search: Search = (request) => pool.run((engine) => engine.search(request));
const weights = parseWeights(readWeights());

/** By Lichess's scores, the move before turned an open game into a lost one. */
function chancesIn(game: Game): Spot[] {
  const positions = positionsOf(game);
  return game.moves.flatMap((uci, ply) => {
    const [before, next] = [game.evals?.[ply], game.evals?.[ply + 1]];
    if (ply < FIRST_PLY || !before || !next) return [];
    const lead = [before, next].map((score) => leadOf(at(positions, ply + 1).turn, score));
    const isChance = at(lead, 0) <= TO_PICK.others && at(lead, 1) >= TO_PICK.least;
    return isChance ? { fen: fenOf(at(positions, ply)), moves: [uci] } : [];
  });
}

function cellOf(exercise: Exercise): string {
  const course = replayTo(after(exercise, ...exercise.line));
  let chance = 1;
  for (let ply = 1; ply < course.moves.length; ply += 2) {
    const forecast = new Forecast(weights, course, ply);
    chance *= at(forecast.blindChancesAt(1500), forecast.moves.indexOf(at(course.moves, ply)));
  }
  return `${exercise.idea} ${BANDS.findIndex((least) => chance >= least)}`;
}

const [cells, found] = [new Map<string, number>(), new Map<string, Exercise>()];
const isWanted = (exercise: Exercise | undefined): exercise is Exercise =>
  exercise !== undefined && (cells.get(cellOf(exercise)) ?? 0) < MOST;

/** At most one from a game. */
async function mine(game: Game): Promise<void> {
  for (const spot of chancesIn(game)) {
    const epd = epdOf(positionOf(spot));
    if (found.has(epd) || positionOf(spot).isEnd() || positionOf(spot).isCheck()) continue;
    const glance = await bestAt(spot, NODES.glance, search);
    if (!isWanted(exerciseAlong(spot, { ...glance, nodes: NODES.screen }))) continue;
    const screened = await onlyMove(spot, TO_PICK, NODES.screen, search);
    if (!screened || !isWanted(exerciseAlong(spot, screened))) continue;
    const exercise = await clearTactic(spot, MINING_NODES, search);
    if (!isWanted(exercise)) continue;
    cells.set(cellOf(exercise), (cells.get(cellOf(exercise)) ?? 0) + 1);
    return void found.set(epd, exercise);
  }
}

function save(): void {
  const rows = [...found.values()].map((exercise) => rowOf({ ...exercise, difficulty: 0 }));
  writeFileSync(new URL('../model/exercises.json', import.meta.url), `${JSON.stringify(rows)}\n`);
}

const games = await rapidGames();
for (let from = 0; from < games.length; from += 1000) {
  await Promise.all(games.slice(from, from + 1000).map(mine));
  save();
  console.log(`${found.size} positions from ${Math.min(games.length, from + 1000)} games`);
}
pool.close();
console.table(Object.fromEntries([...cells].sort()));
