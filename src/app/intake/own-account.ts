// A user who says "this account is mine" for the second time may have mistyped the first.

import { allGamesOf } from '../../choices/view.ts';
import { Problem } from '../../problem.ts';
import { accountKey, type Handle } from '../../store/accounts.ts';
import { gameIds } from '../../store/listing.ts';
import { loadOwners } from '../../store/owners.ts';
import { saveSettings } from '../../store/settings.ts';
import { removeGames } from '../library/games.ts';
import { undoJoinOf } from '../players/joining.ts';
import { libraryPlayers } from '../players/players.ts';
import { entryFor, removeName, usualOwnerOf } from '../players/roster.ts';
import { playerCalled } from '../players/whose-games.ts';
import type { Workspace } from '../workspace.ts';

/** Nothing but one account, for which the user has done nothing. */
function mayBeSlip({ library }: Workspace, name: string, meant: Handle): boolean {
  const entry = entryFor(library, name);
  const [account, second] = entry?.accounts ?? [];
  if (!entry || !account || second || account.key === accountKey(meant)) return false;
  const owners = loadOwners(library);
  const isBare = entry.claims.every(({ key, isTitle }) => (isTitle || key === account.key) && !owners.includes(key));
  const isAlike = account.site === meant.site || account.user.toLowerCase() === meant.user.toLowerCase();
  return isBare && isAlike && entry.joined.length === 0;
}

/** Inside a write, once the site has answered. The pages go to the account's player. */
export function chooseAccount(workspace: Workspace, handle: Handle, isNew: boolean): void {
  const { library, arrivals } = workspace;
  const { players, remembered } = libraryPlayers(library);
  const former = playerCalled(players, remembered)?.name;
  if (isNew && former !== undefined && mayBeSlip(workspace, former, handle)) arrivals.mistyped.push(former);
  const player = usualOwnerOf(library, handle)?.name;
  if (player !== undefined)
    arrivals.mistyped = arrivals.mistyped.filter(
      (name) => playerCalled(players, name) !== playerCalled(players, player),
    );
  saveSettings(library, { player });
  library.markChanged();
}

/** The player whom the pages offer to remove: the first of those who are still there. */
export function mistypedPlayer({ library, arrivals: { mistyped } }: Workspace): string | null {
  return mistyped.flatMap((name) => entryFor(library, name)?.name ?? [])[0] ?? null;
}

export function keepMistyped({ library, arrivals }: Workspace): void {
  arrivals.mistyped = arrivals.mistyped.filter((name) => entryFor(library, name)).slice(1);
}

/** Their games against other players of the roster stay. */
export async function removeWithGames(workspace: Workspace, name: string): Promise<void> {
  const { library, arrivals } = workspace;
  if (!entryFor(library, name)) throw new Problem({ code: 'notOnRoster', name });
  // The player whom they were joined to keeps their own games.
  await library.write(() => undoJoinOf(library, name));
  const entry = entryFor(library, name);
  await arrivals.stopAccounts(entry?.accounts ?? [], 'removed');
  const { players: everybody } = libraryPlayers(library);
  const [player, players] = [playerCalled(everybody, name), everybody.filter(({ onRoster }) => onRoster)];
  const idsOf = (some: typeof players) => some.flatMap((each) => gameIds(library, allGamesOf(each)));
  const shared = new Set(idsOf(players.filter((other) => other !== player)));
  const own = idsOf(player ? [player] : []).filter((id) => !shared.has(id));
  if (entry) await removeName(workspace, entry.name);
  await removeGames(workspace, own);
}
