import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inputsAt } from '../node/files.ts';
import type { Library } from '../store/library.ts';
import { importGames } from './import.ts';

/** A library of its own, so that the sample never mixes into the user's games. */
export const sampleFolder = (dataFolder: string): string => join(dataFolder, 'sample');

export const importSample = (library: Library) =>
  importGames(library, inputsAt([fileURLToPath(new URL('../../sample/games.pgn', import.meta.url))]));
