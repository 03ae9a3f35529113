import { dataFolder, openLibrary } from '../app/library.ts';
import { resolvePlayer } from '../app/players.ts';
import type { Selection } from '../store/filter.ts';
import type { Library } from '../store/library.ts';
import { type FilterFlags, filterOf, type GlobalFlags } from './options.ts';

export async function withLibrary<T>({ data }: GlobalFlags, work: (library: Library) => Promise<T>): Promise<T> {
  const library = openLibrary(dataFolder(data));
  try {
    return await work(library);
  } finally {
    library.close();
  }
}

/** Everybody's games, unless a player is named or a filter needs one. */
export function selectionOf(library: Library, flags: FilterFlags): Selection {
  const needsPlayer = flags.player !== undefined || flags.color || flags.result;
  return { ...filterOf(flags), keys: needsPlayer ? resolvePlayer(library, flags.player).keys : undefined };
}
