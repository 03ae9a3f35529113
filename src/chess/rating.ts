// A rating belongs to one site and one speed. Two from different pools cannot be compared.

import type { Game } from './game.ts';
import { siteOf } from './origin.ts';
import { SITE_NAMES, type Site } from './site.ts';
import type { Speed } from './time/speed.ts';
import type { Timing } from './time/timing.ts';

export interface RatingPool {
  /** Null over the board, and anywhere else. */
  site: Site | null;
  speed: Speed;
  /** These have ratings of their own. */
  variant: 'Chess960' | 'UltraBullet' | null;
}

/** On Lichess, a clock of fewer seconds than this and no increment. */
const ULTRABULLET_SECONDS = 30;

/** A `RatingPool` as JSON, so that two can be compared as they are stored. */
export function poolKeyOf({ tags }: Pick<Game, 'tags'>, { speed, clock }: Timing): string {
  const site = siteOf(tags);
  const isUltraBullet =
    site === 'lichess' &&
    Object.values(clock).every(
      (side) => side?.increment === 0 && side.initial < ULTRABULLET_SECONDS && !side.isBerserk,
    );
  const variant = tags.Variant?.includes('960') ? 'Chess960' : isUltraBullet ? 'UltraBullet' : null;
  return JSON.stringify({ site, speed, variant } satisfies RatingPool);
}

/** "Lichess blitz rating", or as much of that as is known. */
export const ratingInWords = ({ site, speed, variant }: RatingPool): string =>
  [site && SITE_NAMES[site], variant ?? (speed !== 'unknown' && speed), 'rating'].filter(Boolean).join(' ');

/** How far above their rating a player aims, unless they choose another of the steps. */
export const USUAL_STEP = 200;
export const STEPS = [100, USUAL_STEP, 300, 400, 600];
