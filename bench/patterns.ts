// False alarms and power: real move lists, invented scores, and a known truth.
import { parseArgs } from 'node:util';
import { discover } from '../src/patterns/discovery.ts';
import { moveTableOf } from '../src/patterns/move-table.ts';
import { percent } from '../src/wording.ts';
import { gamesIn } from './data.ts';
import { inventHistory, PLANTS } from './invented-history.ts';

const GAMES = 500;
const { values } = parseArgs({
  options: { histories: { type: 'string', default: '200' }, seed: { type: 'string', default: '0' } },
});
const histories = Number(values.histories);
const pool = ['lichess-1800', 'chesscom-750']
  .flatMap((name) => gamesIn(`histories/${name}.pgn`))
  .filter((game) => game.fen === null);

const rows = Object.entries(PLANTS).map(([name, plant], kind) => {
  const tally = { weakness: 0, anything: 0, named: 0, extra: 0, decided: 0 };
  for (let run = 0; run < histories; run++) {
    const table = moveTableOf(inventHistory(pool, GAMES, plant, Number(values.seed) + kind * 10_000 + run).history);
    const { found } = discover(table);
    const named = found.find(
      ({ slice, ratio }) => ratio > 1 && plant.isNamedBy({ dimension: slice.kind.dimension, value: slice.value }),
    );
    tally.weakness += Number(found.some(({ ratio }) => ratio > 1));
    tally.anything += Number(found.length > 0);
    tally.named += Number(named !== undefined);
    tally.extra += Number(found.some((candidate) => candidate !== named));
    tally.decided += table.ownDecided / table.ownMoves;
  }
  const share = (total: number) => percent(total / histories);
  const row = {
    'a weakness': share(tally.weakness),
    'a weakness or strength': share(tally.anything),
    'the planted one named': share(tally.named),
    'something else too': share(tally.extra),
    'moves decided': share(tally.decided),
  };
  return [name, row];
});
console.table(Object.fromEntries(rows));
