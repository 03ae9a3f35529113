import { nameKey } from '../chess/game.ts';
import { labelOf, type NameCount } from '../chess/who.ts';
import { Problem } from '../problem.ts';
import type { Library } from '../store/library.ts';
import { insertPlayer, loadRoster, saveJoin, saveName, saveToldApart, undoJoin } from '../store/roster.ts';
import { companyIn } from './players.ts';
import type { Session } from './session.ts';
import { choosePlayer, type Player } from './whose-games.ts';

export const labelOfPart = ({ name, key }: NameCount): string => labelOf(name, key);

/** Puts a player on the roster with exactly the games that they have now, and returns their number there. */
function listed(library: Library, player: Player, wasListed: boolean): number {
  const entry = loadRoster(library).find(({ name }) => name === player.name);
  if (entry) return entry.id;
  const id = insertPlayer(library, player.name, { wasListed });
  for (const { key, name } of player.parts) saveName(library, id, key, name);
  return id;
}

function twoPlayers(library: Library, name: string, other: string): [Player, Player] {
  const company = companyIn(library);
  const [first, second] = [choosePlayer(company, name), choosePlayer(company, other)];
  if (first === second) throw new Problem({ code: 'onePlayerAlready', name, other });
  return [first, second];
}

/** The games, accounts, cards and goals of `other` count as those of `name`, until they are split again. */
export const joinPlayers = ({ library }: Session, name: string, other: string): Promise<void> =>
  library.write(() => {
    const [kept, joining] = twoPlayers(library, name, other);
    saveJoin(library, listed(library, joining, false), listed(library, kept, true));
  });

/** The two are no longer offered as one person. */
export const tellApart = ({ library }: Session, name: string, other: string): Promise<void> =>
  library.write(() => {
    const [first, second] = twoPlayers(library, name, other);
    saveToldApart(library, nameKey(first.name), nameKey(second.name));
  });

function splitPart(library: Library, label: string): void {
  const isIt = (part: NameCount) => nameKey(labelOfPart(part)) === nameKey(label);
  const player = companyIn(library).players.find(({ parts }) => parts.length > 1 && parts.some(isIt));
  const part = player?.parts.find(isIt);
  if (!player || !part || nameKey(label) === nameKey(player.name))
    throw new Problem({ code: 'nothingToSplit', name: label });
  const owner = listed(library, player, true);
  // Or the rest would follow the part, by the FIDE id that they share.
  const claimed = loadRoster(library).flatMap(({ claims }) => claims.map(({ key }) => key));
  for (const { key, name } of player.parts) if (!claimed.includes(key)) saveName(library, owner, key, name);
  saveName(library, insertPlayer(library, labelOfPart(part)), part.key, part.name);
  saveToldApart(library, nameKey(player.name), part.key);
}

/** Undoes the join of a player, or makes one account or spelling, given as its label, a player of its own. */
export const splitOff = ({ library }: Session, name: string): Promise<void> =>
  library.write(() => {
    const joined = loadRoster(library)
      .flatMap((entry) => entry.joined)
      .find((each) => nameKey(each.name) === nameKey(name));
    if (joined) undoJoin(library, joined.id);
    else splitPart(library, name);
  });
