import { at } from '../at.ts';
import { positionCode } from '../chess/codes.ts';
import { cappedCp, seenBy } from '../chess/score.ts';
import type { Spot } from './drill.ts';
import { type Look, rootOf } from './spot.ts';

/** By the player's rating: how far the engine looks, the centipawns it may give away, and the longest tactic asked. */
const LEVELS = [
  { from: 0, depth: 2, slack: 150, longest: 2 },
  { from: 1000, depth: 4, slack: 90, longest: 3 },
  { from: 1400, depth: 6, slack: 50, longest: 3 },
  { from: 1800, depth: 9, slack: 20, longest: 4 },
  { from: 2200, depth: 13, slack: 0, longest: 5 },
];
const USUAL_RATING = 1400;
const CHOICES = 4;

export const levelOf = (rating: number | null) =>
  LEVELS.findLast(({ from }) => (rating ?? USUAL_RATING) >= from) ?? at(LEVELS, 0);

export interface Opponent {
  rating: number | null;
  seed: number;
}

/** One of the few best moves of a short search. It depends on the seed and the position alone. */
export async function replyOf({ rating, seed }: Opponent, spot: Spot, look: Look): Promise<string> {
  const [{ depth, slack }, root] = [levelOf(rating), rootOf(spot)];
  const lines = await look({ ...root, limit: { depth }, lines: CHOICES });
  const cps = lines.map(({ score }) => cappedCp(seenBy(root.position.turn, score)));
  // Beyond the cap all moves look alike, and the first at least resists.
  const fair = lines.filter(
    ({ score }, index) => index === 0 || ('cp' in score && at(cps, 0) - at(cps, index) <= slack),
  );
  return at(at(fair, (seed + positionCode(root.position)) % fair.length).line, 0);
}
