// Import, stored and named, against chessops merely parsing and replaying; then how it grows.

import { readFileSync } from 'node:fs';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { importGames } from '../src/app/import.ts';
import { inputsAt } from '../src/node/files.ts';
import { sessionIn } from '../test/support/session.ts';
import { dataPath, gamesIn } from './data.ts';
import { historyFile, measure, median, scratchPath } from './measure.ts';

const FILE = 'histories/lichess-1800.pgn';
const ROUNDS = 5;

function replayWithChessops(): void {
  for (const game of parsePgn(readFileSync(dataPath(FILE), 'utf8'))) {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      const move = parseSan(position, san);
      if (move) position.play(move);
    }
  }
}

async function secondsFor(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const rounds: [number, number][] = [];
for (let round = 0; round < ROUNDS; round++) {
  const ours = async () => {
    const session = await sessionIn(scratchPath(`round-${round}`));
    await importGames(session, inputsAt([dataPath(FILE)]));
    session.library.close();
  };
  rounds.push([await secondsFor(replayWithChessops), await secondsFor(ours)]);
}
const [theirs, ours] = [median(rounds.map(([a]) => a)), median(rounds.map(([, b]) => b))];
console.log(`chessops ${theirs.toFixed(2)} s, import ${ours.toFixed(2)} s: ${(ours / theirs).toFixed(2)} times`);

const games = gamesIn(FILE);
const growth = [];
for (const size of [10_000, 100_000]) {
  const run = await measure(['import', historyFile(`${size}.pgn`, games, size), '--data', scratchPath(String(size))]);
  growth.push({ games: size, ...run, 'ms a game': ((run.seconds * 1000) / size).toFixed(2) });
}
console.table(growth);
