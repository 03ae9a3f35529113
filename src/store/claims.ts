import { type Library, query } from './library.ts';
import type { Schema } from './schema.ts';

export type Claim = Schema['claims'];

export const loadClaim = (library: Library, game: number): Claim | undefined =>
  library.first(query.selectFrom('claims').selectAll().where('game', '=', game));

export function saveClaim(library: Library, claim: Claim): void {
  library.run(query.replaceInto('claims').values(claim));
}

export function renewClaims(library: Library, owner: string, until: number): void {
  library.run(query.updateTable('claims').set({ expires_at: until }).where('owner', '=', owner));
}

/** Without a game, all of the owner's. */
export function deleteClaims(library: Library, owner: string, game?: number): void {
  const all = query.deleteFrom('claims').where('owner', '=', owner);
  library.run(game === undefined ? all : all.where('game', '=', game));
}
