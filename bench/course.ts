// Checks the endgame course: its starting positions, the lines that teach, and the judge's verdicts in play.
// Four men or fewer are held against Syzygy's tables, and more against a search of 20 million nodes.

import { parseArgs } from 'node:util';
import { makeUci } from 'chessops/util';
import { at } from '../src/at.ts';
import { fenOf, legalMoves } from '../src/chess/position.ts';
import { EnginePool } from '../src/engine/pool.ts';
import { parseWeights } from '../src/human/weights.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { readWeights } from '../src/node/weights-file.ts';
import type { Spot } from '../src/practice/card.ts';
import { ENDGAME_NAMES, ENDGAMES } from '../src/practice/endgames/course.ts';
import { playEndgame, resultFor } from '../src/practice/endgames/play.ts';
import { after, bestAt, NODES, positionOf, searchWith } from '../src/practice/search.ts';
import { TEACHINGS } from '../src/practice/words/lessons.ts';
import { seededRandom, shuffled } from './random.ts';
import { syzygyResult } from './syzygy.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { engine: { type: 'string' }, tries: { type: 'string', default: '2' } },
});
const tables = process.env.PAWNPRINT_SYZYGY;
if (!tables) throw new Error('Set PAWNPRINT_SYZYGY to the folder of the tablebases of three and four men.');
const [START_NODES, MOVE_NODES] = [20_000_000, 3_000_000];
const pools = [{}, { engine: values.engine }].map(
  (options) => new EnginePool({ ...processEngines(options), workers: 1 }),
);
const [search, deep] = [searchWith(at(pools, 0)), searchWith(at(pools, 1))];
const [weights, random] = [parseWeights(readWeights()), seededRandom(1)];

/** For the side that was to move at the start. */
async function truth(spot: Spot, nodes = MOVE_NODES): Promise<number> {
  const [position, side] = [positionOf(spot), positionOf({ ...spot, moves: [] }).turn];
  if (position.board.occupied.size() > 4 && !position.isEnd()) return resultFor(side, await bestAt(spot, nodes, deep));
  return (position.turn === side ? 1 : -1) * syzygyResult(tables ?? '', position) || 0;
}

const rows: Record<string, Record<string, number>> = {};
for (const name of ENDGAME_NAMES.filter((each) => positionals.length === 0 || positionals.includes(each))) {
  const { goal, fens } = ENDGAMES[name];
  const wanted = goal === 'win' ? 1 : 0;
  const row = { starts: 0, 'with the result': 0, finished: 0, 'most moves': 0, judged: 0, 'that spoil': 0, agree: 0 };
  const taught = { fen: TEACHINGS[name].fen, moves: TEACHINGS[name].line.split(' ') };
  for (let plies = 0; plies <= taught.moves.length; plies++)
    if ((await truth({ ...taught, moves: taught.moves.slice(0, plies) })) !== wanted)
      console.log(`${name}: the line that teaches has another result after ${plies} plies`);
  for (const fen of fens) {
    row.starts++;
    row['with the result'] += Number((await truth({ fen, moves: [] }, START_NODES)) === wanted);
    // The hints are followed to the end, and some other moves are tried at each turn.
    let spot: Spot = { fen, moves: [] };
    for (let hint = at((await bestAt(spot, NODES.solve, search)).line, 0); ; ) {
      const others = shuffled(legalMoves(positionOf(spot)).map(makeUci), random).slice(0, Number(values.tries));
      for (const uci of new Set([hint, ...others])) {
        const ruling = await playEndgame(spot, uci, { goal, weights, search });
        const keeps = (await truth(after(spot, uci))) >= wanted;
        // The tables know nothing of the moves before.
        if (ruling.code === 'ended' && ruling.ending === 'repetition') continue;
        row.judged++;
        row['that spoil'] += Number(!keeps);
        if (keeps === (ruling.verdict === 'right')) row.agree++;
        else console.log(`${name}: ${uci} in ${fenOf(positionOf(spot))} is called ${ruling.verdict}`);
      }
      const ruling = await playEndgame(spot, hint, { goal, weights, search });
      const next = ruling.code === 'holds' ? ruling.next?.[0] : undefined;
      if (!next) {
        row.finished += Number(ruling.verdict === 'right');
        row['most moves'] = Math.max(row['most moves'], spot.moves.length / 2 + 1);
        break;
      }
      [spot, hint] = [{ fen, moves: next.moves }, at(next.answers, 0)];
    }
  }
  rows[name] = row;
}
for (const pool of pools) pool.close();
console.table(rows);
