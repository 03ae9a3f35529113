import { breathe } from '../pause.ts';

/** Few enough that requests are answered in between. */
const GAMES_A_READ = 1000;

export async function inReads<Row>(numbers: readonly number[], load: (some: number[]) => Row[]): Promise<Row[]> {
  const parts: Row[][] = [];
  for (let start = 0; start < numbers.length; start += GAMES_A_READ) {
    parts.push(load(numbers.slice(start, start + GAMES_A_READ)));
    await breathe();
  }
  return parts.flat();
}
