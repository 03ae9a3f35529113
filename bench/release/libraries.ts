import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from '../../test/support/program.ts';
import { dataPath, gamesIn } from '../data.ts';
import { historyFile } from '../measure.ts';
import { type BySide, onBothSides, type Program, type Side } from './sides.ts';

export const LARGE_GAMES = 5000;

/** Each side's own folder. */
export type Copies = BySide<string>;

const scoredGames = ['league-2018', 'master-2024-2026']
  .flatMap((name) => gamesIn(`analysed/${name}.pgn`))
  .filter(({ evals }) => evals?.slice(1, -1).every(Boolean));

export const scoredHistory = (size: number): string => historyFile(`scored-${size}.pgn`, scoredGames, size);

/** Each copy is opened once, so that no migration is timed. */
const copiesOf = (sides: BySide<Program>, original: string): Promise<Copies> =>
  onBothSides(async (side) => {
    const copy = newFolder();
    cpSync(original, copy, { recursive: true });
    await sides[side].run(['patterns', '--data', copy]);
    return copy;
  });

export function copyFormat1Library(sides: BySide<Program>): Promise<Copies> {
  const folder = newFolder();
  // A plain copy would be as read-only as the original.
  writeFileSync(join(folder, 'library.sqlite'), readFileSync(dataPath('libraries/chesscom-750.format-1.sqlite')));
  return copiesOf(sides, folder);
}

/** Made by the release, with analysis paused. */
export async function makeLargeLibrary(sides: BySide<Program>): Promise<Copies> {
  const folder = newFolder();
  const server = await sides.release.serve(folder);
  await server.ask('settings', { method: 'POST', body: JSON.stringify({ paused: true }) });
  await server.stop();
  await sides.release.run(['import', scoredHistory(LARGE_GAMES), '--use-evals', '--data', folder]);
  return copiesOf(sides, folder);
}

/** The release asked the engine for no reasons and settled no moves, so the checkout does neither. */
export const patternsOn = (side: Side, library: Copies): string[] => [
  'patterns',
  '--json',
  '--data',
  library[side],
  ...(side === 'checkout' ? ['--no-reasons', '--no-settle'] : []),
];
