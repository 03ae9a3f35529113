// What a migration leaves for the program to do, since SQL cannot.

import { type Library, query } from './library.ts';

export const isUpgrading = (library: Library): boolean =>
  library.first(query.selectFrom('revision').select('is_upgrading'))?.is_upgrading === 1;

export function endUpgrade(library: Library): void {
  library.run(query.updateTable('revision').set({ is_upgrading: 0 }));
}

const unfiled = query.selectFrom('games').select('id').where('line', 'is', null).orderBy('n');

/** The games that are still to be read again, in order of import. */
export const idsUnfiled = (library: Library): string[] => library.all(unfiled).map(({ id }) => id);

/** Those of them that have been compared with the others before, so that the user may have answered for them. */
export const idsComparedBefore = (library: Library): string[] =>
  library.all(unfiled.where('mark', 'is not', null)).map(({ id }) => id);
