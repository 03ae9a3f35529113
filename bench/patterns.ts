// False alarms and power: real move lists, invented scores, lines and clocks, and a known truth.
import { parseArgs } from 'node:util';
import { discover } from '../src/patterns/findings/search.ts';
import { moveTableOf } from '../src/patterns/move-table.ts';
import { percent } from '../src/wording.ts';
import { Alarms } from './alarms.ts';
import { gamesIn } from './data.ts';
import { COURSES, inventHistory, PLANTS } from './invented-history.ts';
import { variedPool } from './varied-pool.ts';

const GAMES = 500;
/** Each move list has to be explained once, so only one in so many is drawn from. */
const THINNING = 8;
const { values } = parseArgs({
  options: { histories: { type: 'string', default: '600' }, seed: { type: 'string', default: '100000' } },
});
const [histories, seed] = [Number(values.histories), Number(values.seed)];
const moveLists = ['lichess-1800', 'chesscom-750']
  .flatMap((name) => gamesIn(`histories/${name}.pgn`))
  .filter((game) => game.fen === null)
  .filter((_, index) => index % THINNING === 0);
const pool = variedPool(moveLists, 0);

for (const [scores, course] of Object.entries(COURSES)) {
  const rows = Object.entries(PLANTS).map(([name, plant], kind) => {
    const others = new Alarms();
    let named = 0;
    for (let run = 0; run < histories; run++) {
      const { history } = inventHistory(pool, GAMES, plant, seed + kind * 10_000 + run, course);
      const { found } = discover(moveTableOf(history));
      const planted = found.find(
        ({ slice, ratio }) => ratio > 1 && plant.isNamedBy({ dimension: slice.kind.dimension, value: slice.value }),
      );
      named += Number(planted !== undefined);
      others.add(found.filter((candidate) => candidate !== planted));
    }
    return [name, { named: percent(named / histories), ...others.row }];
  });
  console.log(`With ${scores} scores: the planted one named, and what else was found.`);
  console.table(Object.fromEntries(rows));
}
