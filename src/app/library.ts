import envPaths from 'env-paths';
import { refreshStaleDigests } from '../store/analyses.ts';
import { Library } from '../store/library.ts';

export const dataFolder = (chosen?: string): string =>
  chosen || process.env.PAWNPRINT_DATA || envPaths('pawnprint', { suffix: '' }).data;

export function openLibrary(folder: string): Library {
  const library = new Library(folder);
  try {
    refreshStaleDigests(library);
    return library;
  } catch (error) {
    library.close();
    throw error;
  }
}
