// Import, stored and named, against chessops merely parsing and replaying; then how it grows.

import { readFileSync, writeFileSync } from 'node:fs';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
// As built, like chessops: tsx adds work to every closure in the sources that it compiles.
import { importGames } from '../dist/app/intake/import.js';
import { openSession } from '../dist/app/library/open.js';
import { inputsAt } from '../dist/node/files.js';
import { nodeHost } from '../dist/node/host.js';
import { sayWith } from '../dist/notices/notice.js';
import { at } from '../src/at.ts';
import { makeTags } from '../src/pgn/tags.ts';
import { SAFE } from '../test/support/program.ts';
import { dataPath, gamesIn } from './data.ts';
import { historyFile, measure, median, millisecondsFor, scratchPath } from './measure.ts';

const FILE = 'histories/lichess-1800.pgn';
const ROUNDS = 15;

function replayWithChessops(): void {
  for (const game of parsePgn(readFileSync(dataPath(FILE), 'utf8'))) {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      const move = parseSan(position, san);
      if (move) position.play(move);
    }
  }
}

let libraries = 0;

/** Into a new library on disk, which is made and closed within the time. */
async function importAll(path: string, games: number): Promise<void> {
  const host = nodeHost({ data: scratchPath(`library-${libraries++}`) }, SAFE);
  const session = await openSession(host, 'own', { say: sayWith({}), tell: () => {} });
  const { imported } = await importGames(session, inputsAt([path]));
  session.library.close();
  if (imported !== games) throw new Error(`${imported} of the ${games} games of ${path} were imported`);
}

const secondsFor = async (work: () => unknown): Promise<number> => (await millisecondsFor(work)) / 1000;

const games = gamesIn(FILE);

const rounds: [number, number][] = [];
for (let round = 0; round < ROUNDS; round++)
  rounds.push([await secondsFor(replayWithChessops), await secondsFor(() => importAll(dataPath(FILE), games.length))]);
const [theirs, ours] = [median(rounds.map(([a]) => a)), median(rounds.map(([, b]) => b))];
// The machine's speed drifts, so each round is compared within itself.
const ratios = rounds.map(([a, b]) => b / a);
const [usual, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((ratio) =>
  ratio.toFixed(2),
);
console.log(`chessops ${theirs.toFixed(2)} s, import ${ours.toFixed(2)} s: ${usual} times (${least} to ${most})`);

/** Each way for a file to say when a game was played. `when` is in ISO form. */
const TIMES: Record<string, (when: string) => Record<string, string>> = {
  'UTC times': (when) => ({ UTCDate: when.slice(0, 10), UTCTime: when.slice(11, 19) }),
  'end times of one day': (when) => ({ Date: '2020.01.01', EndTime: `${when.slice(11, 19)} PST` }),
};

// The hardest case for the search for copies: nothing but the time tells these games apart.
const { text } = at(
  games,
  games.findIndex(({ moves }) => moves.length >= 60),
);
const lookalikes = [];
for (const [times, tagsAt] of Object.entries(TIMES))
  for (const size of [1000, 4000, 16_000]) {
    const pgnAt = (index: number) => {
      const tags = makeTags({
        White: 'A',
        Black: 'B',
        ...tagsAt(new Date(Date.UTC(2020, 0) + index * 5000).toISOString()),
      });
      return `${tags}${text.slice(text.lastIndexOf('"]') + 2)}\n\n`;
    };
    const path = scratchPath('lookalikes.pgn');
    writeFileSync(path, Array.from({ length: size }, (_, index) => pgnAt(index)).join(''));
    const seconds = await secondsFor(() => importAll(path, size));
    lookalikes.push({ 'same moves at': times, games: size, 'ms a game': ((seconds * 1000) / size).toFixed(2) });
  }
console.table(lookalikes);

const growth = [];
for (const size of [10_000, 100_000]) {
  const run = await measure(['import', historyFile(`${size}.pgn`, games, size), '--data', scratchPath(String(size))]);
  growth.push({ games: size, ...run, 'ms a game': ((run.seconds * 1000) / size).toFixed(2) });
}
console.table(growth);
