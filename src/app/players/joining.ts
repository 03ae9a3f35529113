import { nameKey } from '../../chess/game.ts';
import { type NameCount, partsOfKey } from '../../chess/who.ts';
import { Problem } from '../../problem.ts';
import type { Library } from '../../store/library.ts';
import { insertPlayer, loadRoster, saveJoin, saveName, saveToldApart, undoJoin } from '../../store/roster.ts';
import type { Session } from '../session.ts';
import { labelOfPart, membersIn } from './owners.ts';
import { libraryPlayers } from './players.ts';
import { choosePlayer, type Player, playerCalled } from './whose-games.ts';

/** Puts a player on the roster with exactly the games that they have now, and returns their number there. */
export function putOnRoster(library: Library, player: Player, wasListed: boolean): number {
  const entry = loadRoster(library).find(({ name }) => name === player.name);
  if (entry) return entry.id;
  const id = insertPlayer(library, player.name, { wasListed });
  for (const { key, name } of player.parts) saveName(library, id, key, name);
  return id;
}

function twoPlayers(library: Library, name: string, other: string): [Player, Player] {
  const everybody = libraryPlayers(library);
  const [first, second] = [choosePlayer(everybody, name), choosePlayer(everybody, other)];
  if (first === second) throw new Problem({ code: 'onePlayerAlready', name, other });
  return [first, second];
}

/** The games, accounts, cards and goals of `other` count as those of `name`, until they are split again. */
export const joinPlayers = ({ library }: Session, name: string, other: string): Promise<void> =>
  library.write(() => {
    const [kept, joining] = twoPlayers(library, name, other);
    saveJoin(library, putOnRoster(library, joining, false), putOnRoster(library, kept, true));
  });

/** The two are no longer offered as one person. */
export const tellApart = ({ library }: Session, name: string, other: string): Promise<void> =>
  library.write(() => {
    const [first, second] = twoPlayers(library, name, other);
    saveToldApart(library, nameKey(first.name), nameKey(second.name));
  });

function splitPart(library: Library, label: string): void {
  const isIt = (part: NameCount) => nameKey(labelOfPart(part)) === nameKey(label);
  const { players } = libraryPlayers(library);
  const player = players.find(({ parts }) => parts.length > 1 && parts.some(isIt));
  const part = player?.parts.find(isIt);
  if (!player || !part || nameKey(label) === nameKey(player.name))
    throw new Problem({ code: 'nothingToSplit', name: label });
  const owner = putOnRoster(library, player, true);
  // Or the rest would follow the part, by the FIDE id that they share.
  const claimed = loadRoster(library).flatMap(({ claims }) => claims.map(({ key }) => key));
  for (const { key, name } of player.parts) if (!claimed.includes(key)) saveName(library, owner, key, name);
  // The bare name goes along, with whatever is filed under it, unless somebody else has a use for it.
  const { plain } = partsOfKey(part.key);
  const rest = [nameKey(player.name), ...player.parts.flatMap(({ key }) => (key === part.key ? [] : key))];
  const isInUse = players.some((each) =>
    (each === player ? rest : each.keys).some((key) => partsOfKey(key).plain === plain),
  );
  saveName(library, insertPlayer(library, isInUse ? labelOfPart(part) : part.name), part.key, part.name);
  saveToldApart(library, nameKey(player.name), part.key);
}

/** Inside a write. Any name or account of a joined player takes the whole of them out again. False if it is nobody's of those. */
export function undoJoinOf(library: Library, name: string): boolean {
  const id = playerCalled(membersIn(library), name)?.entry?.id;
  const isJoined = loadRoster(library).some(({ joined }) => joined.some((each) => each.id === id));
  if (id !== undefined && isJoined) undoJoin(library, id);
  return isJoined;
}

/** Inside a write. To split off all that is a player's own is to undo the joins to them. */
function undoJoinsTo(library: Library, label: string): boolean {
  const member = playerCalled(membersIn(library), label);
  const isAllTheirOwn = member?.parts.length === 1 && nameKey(label) !== nameKey(member.name);
  const joined = loadRoster(library).find(({ id }) => isAllTheirOwn && id === member.entry?.id)?.joined ?? [];
  for (const { id } of joined) undoJoin(library, id);
  return joined.length > 0;
}

/** Undoes a join, or makes one account or spelling, given as its label, a player of its own. */
export const splitOff = ({ library }: Session, name: string): Promise<void> =>
  library.write(() => {
    if (!undoJoinOf(library, name) && !undoJoinsTo(library, name)) splitPart(library, name);
  });
