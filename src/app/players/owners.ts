// Whose a goal or an answer is. Joined players keep what is their own, so that a split can give it back.

import { type Color, type Game, nameKey } from '../../chess/game.ts';
import { areSpellings, partsOfName } from '../../chess/names.ts';
import { labelOf, type NameCount, partsOfKey, whoOf } from '../../chess/who.ts';
import { EVERY_GAME } from '../../choices/view.ts';
import type { Library } from '../../store/library.ts';
import { gamesUnder, handOver } from '../../store/owners.ts';
import { deleteName, loadRoster, type RosterEntry, renamePlayer, saveName } from '../../store/roster.ts';
import { loadSettings, saveSettings } from '../../store/settings.ts';
import { playersIn } from './players.ts';
import { type Player, playerCalled } from './whose-games.ts';

export const labelOfPart = ({ name, key }: NameCount): string => labelOf(name, key);

/** A player as they would be if every join were undone. */
export interface Member extends Player {
  entry: RosterEntry | undefined;
}

export function membersIn(library: Library): Member[] {
  const roster = loadRoster(library, { isUnjoined: true });
  return playersIn(library, EVERY_GAME, roster).map((player) => ({
    ...player,
    entry: roster.find(({ name }) => player.onRoster && name === player.name),
  }));
}

/** The keys of whoever a name means among joined players, the one that new things are filed under first. */
export function ownKeysOf(library: Library, name: string): [owner: string, ...others: string[]] {
  const member = playerCalled(membersIn(library), name);
  if (!member) return [nameKey(name)];
  const isTitle = nameKey(name) === nameKey(member.name);
  const named = member.parts.find((part) => [part.name, labelOfPart(part)].map(nameKey).includes(nameKey(name)));
  // Off the roster a player's title changes with their games, and the key of those games does not.
  const part = isTitle && member.entry?.wasListed ? undefined : (named ?? (isTitle ? member.parts[0] : undefined));
  return [part?.key ?? nameKey(member.name), nameKey(name), ...member.keys];
}

function retitle(library: Library, { id, name: old }: RosterEntry, name: string): void {
  renamePlayer(library, id, name);
  deleteName(library, nameKey(old));
  if (loadSettings(library).player === old) saveSettings(library, { player: name });
}

/** Inside a write, after a game has got another spelling of a player's name. They are still the same player. */
export function followName(library: Library, old: Game, game: Game, color: Color): void {
  const [was, key, name] = [whoOf(old, color), whoOf(game, color), game[color]];
  if (was === key || was === '?') return;
  const [oldPlain, plain] = [partsOfKey(was).plain, partsOfKey(key).plain];
  const roster = loadRoster(library, { isUnjoined: true });
  const holderOf = (...keys: string[]) => roster.find(({ claims }) => claims.some((claim) => keys.includes(claim.key)));
  const [listed, isGone] = [holderOf(was, oldPlain), gamesUnder(library, oldPlain) === 0];
  if (listed && (plain === oldPlain || (holderOf(key, plain) ?? listed) !== listed)) return;
  // While both spellings have other games, the new one is only offered, as any near one is.
  if (listed && (isGone || gamesUnder(library, plain) === 1)) saveName(library, listed.id, key, name);
  const isTitle = listed !== undefined && nameKey(listed.name) === oldPlain;
  const wasGarbled = !areSpellings(partsOfName(old[color]), partsOfName(name)) && /[^\p{ASCII}]/u.test(old[color]);
  // A title that the user chose stays, with what it owns.
  if (isTitle && listed.wasListed && !wasGarbled) return;
  for (const each of new Set([was, oldPlain])) if (gamesUnder(library, each) === 0) handOver(library, each, key);
  if (isTitle && isGone) retitle(library, listed, name);
}
