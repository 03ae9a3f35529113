// False alarms on real analysed games, once everything that could set the player apart has been shuffled away.
import { parseArgs } from 'node:util';
import { opposite } from 'chessops/util';
import { at } from '../src/at.ts';
import type { History } from '../src/history/history.ts';
import { discover } from '../src/patterns/findings/search.ts';
import { type MoveTable, moveTableOf } from '../src/patterns/move-table.ts';
import { Alarms } from './alarms.ts';
import { HISTORY_NAMES } from './data.ts';
import { historyOf } from './libraries.ts';
import { seededRandom, shuffled } from './random.ts';

const { values } = parseArgs({
  options: {
    shuffles: { type: 'string', default: '200' },
    seed: { type: 'string', default: '0' },
  },
});

function dealtAnew(history: History, random: () => number): MoveTable {
  const swapped = history.games.map((game) => (random() < 0.5 ? { ...game, color: opposite(game.color) } : game));
  const table = moveTableOf({ ...history, games: swapped });
  const donors = shuffled(history.games, random);
  // White and Black truly differ, so the colour that a game is filed under must not be the one whose moves count.
  const games = swapped.map((game, index) => {
    const { color, opening, speed, followsLoss } = at(donors, index);
    return { ...game, color, opening, speed, followsLoss };
  });
  return { ...table, games };
}

const rows: Record<string, object> = {};
for (const name of HISTORY_NAMES) {
  const history = await historyOf(name);
  const [alarms, random] = [new Alarms(), seededRandom(Number(values.seed))];
  for (let run = 0; run < Number(values.shuffles); run++) alarms.add(discover(dealtAnew(history, random)).found);
  rows[name] = { games: history.games.length, ...alarms.row };
}
console.table(rows);
