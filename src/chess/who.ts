import { type Color, type Game, nameKey } from './game.ts';
import { siteOf } from './origin.ts';
import { SITE_NAMES, SITES, type Site } from './site.ts';

/** No name's key holds a tab. */
const SEPARATOR = '\t';

/** A name's key, narrowed to one site's account or to one FIDE id. */
export const keyOn = (name: string, siteOrFideId: string): string => `${nameKey(name)}${SEPARATOR}${siteOrFideId}`;

export function fideIdOf({ tags }: Pick<Game, 'tags'>, color: Color): string | null {
  return /^0*([1-9]\d{2,9})$/.exec(tags[color === 'white' ? 'WhiteFideId' : 'BlackFideId'] ?? '')?.[1] ?? null;
}

/** Who had one side of a game, as exactly as the game says. A player's `keys` are some of these. */
export function whoOf(game: Pick<Game, 'white' | 'black' | 'tags'>, color: Color): string {
  const name = game[color];
  const mark = fideIdOf(game, color) ?? (/^[\w-]+$/.test(name) ? siteOf(game.tags) : null);
  return mark === null || name === '?' ? nameKey(name) : keyOn(name, mark);
}

export function partsOfKey(key: string): { plain: string; site?: Site; fideId?: string } {
  const end = key.indexOf(SEPARATOR);
  if (end < 0) return { plain: key, fideId: undefined };
  const [plain, mark] = [key.slice(0, end), key.slice(end + 1)];
  const site = SITES.find((each) => each === mark);
  return site ? { plain, site } : { plain, fideId: mark };
}

/** "rookie7 (Chess.com)", or "Böhm, Mira (FIDE 99900011)". */
export function labelOf(name: string, key: string): string {
  const { site, fideId } = partsOfKey(key);
  return site ? `${name} (${SITE_NAMES[site]})` : fideId ? `${name} (FIDE ${fideId})` : name;
}

/** One key, with a spelling of its name and how many games have it. */
export interface NameCount {
  key: string;
  name: string;
  games: number;
}
