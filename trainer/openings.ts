// Counts what people of each rating play in the opening, and how they score with it.

import { writeFileSync } from 'node:fs';
import { moveCode } from '../src/chess/codes.ts';
import { type Game, outcomeFor } from '../src/chess/game.ts';
import { playLegal } from '../src/chess/play.ts';
import { moveOf, startPosition } from '../src/chess/position.ts';
import { POINTS } from '../src/explain/deciding.ts';
import { ratingIn } from '../src/human/level.ts';
import { BANDS, bandOf, countsKey, type OpeningCounts } from '../src/openings/peers.ts';
import { otherGames, rapidGames } from './population.ts';

const PLIES = 24;
/** Over all bands. A rarer position is never shown, and a rarer move counts only toward its position's games. */
const LEAST = { position: 20, move: 2 };
/** A wider gap in rating says more about the result than the opening does. */
const WIDEST_GAP = 300;

/** By position and move: for each band, the games and the half points. */
const tallies = new Map<string, Map<number, number[]>>();

function count(game: Game): void {
  const [white, black] = [ratingIn(game, 'white') ?? 0, ratingIn(game, 'black') ?? 0];
  if (game.fen !== null || Math.abs(white - black) > WIDEST_GAP) return;
  const [position, band, seen] = [startPosition(null), bandOf((white + black) / 2), new Set<string>()];
  for (const uci of game.moves.slice(0, PLIES)) {
    const [key, outcome] = [countsKey(position), outcomeFor(position.turn, game.result)];
    if (!outcome || seen.has(key)) return;
    const moves = tallies.get(key) ?? new Map<number, number[]>();
    const tally = moves.get(moveCode(uci)) ?? Array<number>(2 * BANDS).fill(0);
    tally[2 * band] = (tally[2 * band] ?? 0) + 1;
    tally[2 * band + 1] = (tally[2 * band + 1] ?? 0) + 2 * POINTS[outcome];
    tallies.set(key, moves.set(moveCode(uci), tally));
    seen.add(key);
    playLegal(position, moveOf(uci));
  }
}

for (const games of [await rapidGames(), await otherGames()]) games.forEach(count);

const bands = [...Array(BANDS).keys()];
const gamesIn = (rows: readonly number[][], some: readonly number[]): number =>
  rows.flatMap((row) => some.map((band) => row[2 * band] ?? 0)).reduce((sum, games) => sum + games, 0);

const counts: OpeningCounts = {};
for (const [key, moves] of tallies) {
  const rows = [...moves.values()];
  if (gamesIn(rows, bands) < LEAST.position) continue;
  const common = [...moves].filter(([, row]) => gamesIn([row], bands) >= LEAST.move);
  counts[key] = [...bands.map((band) => gamesIn(rows, [band])), ...common.flat(2)];
}
const text = `${JSON.stringify(counts)}\n`;
writeFileSync(new URL('../model/openings.json', import.meta.url), text);
console.log({
  games: counts[countsKey(startPosition(null))]?.slice(0, BANDS),
  positions: Object.keys(counts).length,
  bytes: text.length,
});
