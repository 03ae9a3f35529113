import { COLORS } from 'chessops/types';
import { type Game, nameKey } from '../../chess/game.ts';
import { areSpellings, type NameParts, partsOfName } from '../../chess/names.ts';
import { SITES } from '../../chess/site.ts';
import { keyOn, labelOf, type NameCount, partsOfKey, whoOf } from '../../chess/who.ts';
import type { RosterEntry } from '../../store/roster.ts';
import { byText } from '../../wording.ts';
import type { Player } from './whose-games.ts';

type Listed = Pick<RosterEntry, 'name' | 'claims'>;

/** Whom the roster gives a key to, if anybody. */
function claimantAmong(roster: readonly Listed[]): (key: string) => Listed | undefined {
  const [exact, onAnySite, offSite] = [new Map<string, Listed>(), new Map<string, Listed>(), new Map<string, Listed>()];
  for (const entry of roster) {
    const handles = entry.claims.map(({ key }) => partsOfKey(key)).flatMap(({ plain, site }) => (site ? plain : []));
    for (const { key, isTitle } of entry.claims) {
      const { plain } = partsOfKey(key);
      exact.set(key, entry);
      // A player who is called after their account has no claim to that name on the other site.
      if (key === plain && !(isTitle && handles.includes(plain))) onAnySite.set(plain, entry);
      if (!offSite.has(plain)) offSite.set(plain, entry);
    }
  }
  return (key) => {
    const { plain, site, fideId } = partsOfKey(key);
    return exact.get(key) ?? (site ? onAnySite.get(plain) : fideId ? exact.get(plain) : offSite.get(plain));
  };
}

/** What one person's keys have in common: a FIDE id, or else a spelling. One with two ids links neither. */
function bondAmong(counts: readonly NameCount[]): (key: string) => string {
  const ids = new Map<string, string | null>();
  for (const { plain, fideId } of counts.map(({ key }) => partsOfKey(key)))
    if (fideId) ids.set(plain, ids.has(plain) ? null : fideId);
  return (key) => {
    const { plain, site, fideId } = partsOfKey(key);
    const id = fideId ?? (site ? null : ids.get(plain));
    return id ? `\t${id}` : plain;
  };
}

/** Goals and older cards are filed under a plain name, so each belongs to somebody even where no game has it. */
function withPlainNames(counts: readonly NameCount[], roster: readonly Listed[]): NameCount[] {
  const all = new Map(counts.map((each) => [each.key, each]));
  for (const { key, name } of [...counts, ...roster.flatMap(({ claims }) => claims)])
    for (const each of [key, partsOfKey(key).plain]) if (!all.has(each)) all.set(each, { key: each, name, games: 0 });
  return [...all.values()];
}

function playerOf(parts: NameCount[], entry: Listed | undefined): Player {
  const keys = parts.map(({ key }) => key);
  const usual = parts.reduce((a, b) => ((b.games - a.games || b.name.length - a.name.length) > 0 ? b : a));
  const name =
    entry?.name ?? (keys.includes(partsOfKey(usual.key).plain) ? usual.name : labelOf(usual.name, usual.key));
  return {
    name,
    keys: keys.includes(nameKey(name)) ? keys : [...keys, nameKey(name)],
    games: parts.reduce((sum, { games }) => sum + games, 0),
    onRoster: entry !== undefined,
    parts: parts.filter(({ games }) => games > 0),
  };
}

/** Who is who among the names in some games, the most games first. No two have one name or one key. */
export function peopleOf(counts: readonly NameCount[], roster: readonly Listed[] = []): Player[] {
  const [claimantOf, bondOf] = [claimantAmong(roster), bondAmong(counts)];
  const all = withPlainNames(counts, roster).map((part) => ({
    part,
    claimant: claimantOf(part.key),
    bond: bondOf(part.key),
  }));
  const byFideId = new Map(
    all.flatMap(({ claimant, bond }) => (claimant && bond.startsWith('\t') ? [[bond, claimant]] : [])).reverse() as [
      string,
      Listed,
    ][],
  );
  const groups = new Map<Listed | string, NameCount[]>(roster.map((entry) => [entry, []]));
  for (const { part, claimant, bond } of all) {
    const owner = claimant ?? byFideId.get(bond) ?? bond;
    if (!groups.get(owner)?.push(part)) groups.set(owner, [part]);
  }
  return [...groups]
    .map(([owner, parts]) => playerOf(parts, typeof owner === 'string' ? undefined : owner))
    .filter(({ games, onRoster }) => games > 0 || onRoster)
    .sort((a, b) => b.games - a.games);
}

const fideIdsOf = ({ keys }: Player): string[] => keys.flatMap((key) => partsOfKey(key).fideId ?? []);

/** "Müller, J" says less than "Müller, Jürgen", and would bring in every Jana. */
function fullestSpellings({ name, parts }: Player): NameParts[] {
  const all = [...new Set([name, ...parts.map((part) => part.name)])].map(partsOfName);
  const lengthOf = ({ words }: NameParts) => words.join('').length;
  return all.filter((own) => !all.some((other) => lengthOf(other) > lengthOf(own) && areSpellings(own, other)));
}

/** For each player, the others who may be them: under a near spelling, or under the same name on the other site. */
export function nearSpellingsAmong(players: readonly Player[]): (player: Player) => Player[] {
  // A site's names are exact, and a history has thousands of them.
  const offSite = players.flatMap((owner) =>
    owner.parts.flatMap(({ key, name }) => (partsOfKey(key).site ? [] : { owner, spelling: partsOfName(name) })),
  );
  return (player) => {
    const spellings = fullestSpellings(player);
    const handles = new Set(player.keys.flatMap((key) => SITES.map((site) => keyOn(partsOfKey(key).plain, site))));
    const spelt = new Set(
      offSite
        .filter(({ spelling }) => spellings.some((own) => areSpellings(own, spelling, { withSlips: true })))
        .map(({ owner }) => owner),
    );
    const isNear = (other: Player) => spelt.has(other) || other.parts.some(({ key }) => handles.has(key));
    const hasId = fideIdsOf(player).length > 0;
    return players.filter(
      (other) => isNear(other) && other.name !== player.name && !(hasId && fideIdsOf(other).length > 0),
    );
  };
}

/** Where only a name, on both sites, makes this one player: the label of the account with fewer games. */
export function doubtfulAccount({ onRoster, parts }: Player): string | null {
  const [, lesser] = parts.filter(({ key }) => partsOfKey(key).site).sort((a, b) => b.games - a.games);
  return lesser && !onRoster ? labelOf(lesser.name, lesser.key) : null;
}

export function tally(values: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Everybody in some games that are in no library, the most games first. */
export function playersOf(games: readonly Game[]): Player[] {
  const sides = games.flatMap((game) => COLORS.map((color) => [whoOf(game, color), game[color]] as const));
  const spellings = new Map(sides.toSorted(([, a], [, b]) => byText(b, a)));
  return peopleOf(
    [...tally(sides.map(([key]) => key))]
      .filter(([key]) => key !== '?')
      .sort(([a, gamesOfA], [b, gamesOfB]) => gamesOfB - gamesOfA || byText(a, b))
      .map(([key, count]) => ({ key, name: spellings.get(key) ?? key, games: count })),
  );
}
