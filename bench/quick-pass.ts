// The CPU of a whole quick pass, as `analyse` makes it, beside that of another checkout that has been built.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { textOf } from '../test/support/games.ts';
import { newFile } from '../test/support/program.ts';
import { gamesIn } from './data.ts';
import { scratchPath } from './measure.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '30' }, rounds: { type: 'string', default: '2' } },
});
const [other] = positionals;
if (!other) throw new Error('Name the folder of the other checkout.');

const games = gamesIn('histories/lichess-1800.pgn');

/** The shell's `times` counts the engines too, once they have ended. */
function cpuOf(checkout: string, pgn: string, data: string): number {
  const main = join(checkout, 'dist/cli/main.js');
  execFileSync(process.execPath, [main, 'import', pgn, '--data', data], { stdio: 'ignore' });
  const command = [process.execPath, main, 'analyse', '--effort', 'quick', '--workers', '1', '--data', data];
  const times = execFileSync('bash', ['-c', '"$@" >/dev/null 2>&1 && times', 'bash', ...command], { encoding: 'utf8' });
  return [...times.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds),
    0,
  );
}

const seconds = { own: 0, other: 0 };
for (let round = 0; round < Number(values.rounds); round++) {
  const size = Number(values.games);
  const pgn = newFile('games.pgn', textOf(games.slice(round * size, (round + 1) * size)));
  seconds.own += cpuOf('.', pgn, scratchPath(`own-${round}`));
  seconds.other += cpuOf(other, pgn, scratchPath(`other-${round}`));
}
console.table({ ...seconds, ratio: Number((seconds.own / seconds.other).toFixed(3)) });
