// What a page asks for, as the views that use cases take.
import { filterIn, type GameFilter } from '../choices/filters.ts';
import type { PlayerView, View } from '../choices/view.ts';
import { Problem } from '../problem.ts';
import type { Dated } from './cache.ts';
import { everyPlayer } from './players/players.ts';
import { type Subject, subjectOf } from './players/subject.ts';
import { choosePlayer, isSetAside, type LibraryPlayers, type Player, usualPlayer } from './players/whose-games.ts';
import type { Workspace } from './workspace.ts';

/** A view as a page asks for it. */
export interface Asked extends GameFilter {
  player?: string;
  everyone?: boolean;
}

/** Where it is not clear who is meant, `usual` has the most games and `isGuess` tells the pages to ask. */
export async function knownPlayers(
  workspace: Workspace,
): Promise<Dated<LibraryPlayers & { usual: Player | undefined; isGuess: boolean }>> {
  const { revision, value: players } = await workspace.cached(everyPlayer, null);
  const everybody = { players, remembered: workspace.settings().player };
  const clear = usualPlayer(everybody);
  const isGuess = clear ? isSetAside(everybody, clear) : (players[0]?.games ?? 0) > 0;
  return { revision, value: { ...everybody, usual: clear ?? players[0], isGuess } };
}

export async function playerViewOf(workspace: Workspace, asked: Asked): Promise<PlayerView> {
  const { players, usual } = (await knownPlayers(workspace)).value;
  const { name, keys } =
    asked.player === undefined && usual ? usual : choosePlayer({ players, remembered: undefined }, asked.player);
  const { scale, step } = workspace.settings();
  return { player: { name, keys }, filter: filterIn(asked), scale, step };
}

/** Without a player for everyone's games, and where games have no names: they still list and open. */
export async function viewOf(workspace: Workspace, asked: Asked): Promise<View> {
  const hasPlayer = !asked.everyone && (asked.player !== undefined || (await knownPlayers(workspace)).value.usual);
  if (hasPlayer) return playerViewOf(workspace, asked);
  return { player: null, filter: filterIn(asked), scale: workspace.settings().scale };
}

export function requirePlayer({ player, ...view }: View): PlayerView {
  if (!player) throw new Problem({ code: 'noPlayers', name: null });
  return { player, ...view };
}

/** Among everybody's games, the usual player's are still told from their side. */
export async function subjectInView(workspace: Workspace, { player }: View): Promise<Subject | undefined> {
  const { usual, isGuess } = (await knownPlayers(workspace)).value;
  return subjectOf(workspace.library, player, isGuess ? undefined : usual);
}

/** A cached read of the player's view, as a reply: its fields, after the library's `revision`. */
export async function readInView<Value>(
  workspace: Workspace,
  asked: Asked,
  read: (workspace: Workspace, view: PlayerView) => Promise<Value>,
): Promise<{ revision: number } & Value> {
  const { revision, value } = await workspace.cached(read, await playerViewOf(workspace, asked));
  return { revision, ...value };
}
