import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { analysisFromEvals } from '../src/analysis/file-evals.ts';
import { at } from '../src/at.ts';
import type { Game } from '../src/chess/game.ts';
import { makeTags } from '../src/pgn/tags.ts';
import { MAIN } from '../test/support/program.ts';
import { gamesIn } from './data.ts';
import { treeMegabytes } from './proc.ts';

const SAMPLE_MS = 50;

const scratch = mkdtempSync(join(tmpdir(), 'pawnprint-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.env.PAWNPRINT_TEST_SCRATCH = scratch;

export const scratchPath = (name: string): string => join(scratch, name);

export const median = (values: readonly number[]): number =>
  at(
    values.toSorted((a, b) => a - b),
    values.length >> 1,
  );

export async function millisecondsFor(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs the built program. Memory is the sampled peak of it and its engines together. */
export async function measure(args: readonly string[]): Promise<{ seconds: number; megabytes: number }> {
  const start = performance.now();
  const child = spawn(process.execPath, [MAIN, ...args], { stdio: 'ignore' });
  let megabytes = 0;
  const sampler = setInterval(() => {
    megabytes = Math.max(megabytes, treeMegabytes(child.pid ?? 0));
  }, SAMPLE_MS);
  const [code] = await once(child, 'close');
  clearInterval(sampler);
  if (code !== 0) throw new Error(`pawnprint ${args.join(' ')} exited with ${code}`);
  return { seconds: Number(((performance.now() - start) / 1000).toFixed(2)), megabytes: Math.round(megabytes) };
}

/** A PGN file of one player's distinct games, made by giving `games` new tags over and over. */
export function historyFile(name: string, games: readonly Game[], size: number): string {
  const path = scratchPath(name);
  for (let index = 0; index < size; index++) {
    const { tags, text } = at(games, index % games.length);
    const [date = '', time] = new Date(Date.UTC(2020, 0) + index * 2_700_000).toISOString().split(/T|\.\d+Z/);
    const [White, Black] = ['BenchPlayer', `${name} ${index % 3001}`].sort(() => (index % 2 === 0 ? 1 : -1));
    const header = makeTags({
      ...tags,
      Site: `https://lichess.org/${String(index).padStart(8, '0')}`,
      Link: undefined,
      White,
      Black,
      UTCDate: date,
      UTCTime: time,
    });
    appendFileSync(path, `${header}\n\n${text.slice(text.lastIndexOf('"]') + 2).trim()}\n\n`);
  }
  return path;
}

/** A PGN file of so many games, made of about 740 real ones with scores. */
export function scaleHistory(size: number): string {
  const scored = ['league-2018', 'master-2024-2026']
    .flatMap((name) => gamesIn(`analysed/${name}.pgn`))
    .filter(analysisFromEvals);
  return historyFile(`${size}.pgn`, scored, size);
}
