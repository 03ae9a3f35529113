// Real games with a known truth: either side may be the player, and then a weakness of a known size is added.
import { opposite } from 'chessops/util';
import { at } from '../src/at.ts';
import { cappedCp } from '../src/chess/score.ts';
import { RATING_A_POINT } from '../src/coaching/profile/estimate.ts';
import { Standard } from '../src/coaching/profile/gains.ts';
import type { SkillId } from '../src/coaching/profile/skills.ts';
import { tally } from '../src/coaching/profile/tallies.ts';
import { WON_CP } from '../src/explain/standing.ts';
import { DigestMoves, HEADER, OFFSETS, offset, STORED_ENDINGS } from '../src/history/digest-moves.ts';
import type { History, HistoryGame } from '../src/history/history.ts';
import { Lists } from '../src/history/lists.ts';
import { playedIn } from '../src/history/sides.ts';

type Random = () => number;

const pick = <Item>(items: readonly Item[], random: Random): Item => at(items, Math.floor(random() * items.length));

/** In each game, a coin says which side is the player. */
export const swapped = (games: readonly HistoryGame[], random: Random): HistoryGame[] =>
  games.map((game) =>
    random() < 0.5
      ? game
      : { ...game, color: opposite(game.color), rating: game.opponentRating, opponentRating: game.rating },
  );

export const drawn = ({ games }: History, size: number, random: Random): HistoryGame[] =>
  swapped(
    Array.from({ length: size }, () => pick(games, random)),
    random,
  );

const BLUNDER_CP = 400;

/** The move loses so much more, and every later score with it. */
function withBlunder(game: HistoryGame, ply: number): HistoryGame {
  const [old, bytes] = [new DigestMoves(game.moves, 'centipawn'), game.moves.slice()];
  const view = new DataView(bytes.buffer);
  const lowered = (plies: number) => cappedCp({ cp: old.score(plies, game.color) - BLUNDER_CP });
  const seenBy = (color: string, cp: number) => (color === game.color ? cp : -cp);
  for (let later = ply + 1; later < old.length; later++)
    view.setInt16(offset(later, OFFSETS.before), seenBy(old.color(later), lowered(later)));
  view.setInt16(HEADER.lastScore, seenBy('white', lowered(old.length)));
  return { ...game, moves: bytes };
}

const EARLIEST_FLAG = 20;

/** The player runs out of time instead of making the move. */
function withFlag(game: HistoryGame, ply: number): HistoryGame {
  const [old, bytes] = [new DigestMoves(game.moves, 'centipawn'), game.moves.slice(0, offset(ply, 0))];
  const view = new DataView(bytes.buffer);
  view.setInt16(HEADER.lastScore, old.score(ply, 'white'));
  view.setUint8(HEADER.ending, STORED_ENDINGS.indexOf('time'));
  view.setFloat32(offset(ply - 2, OFFSETS.clock), 1);
  const result = game.color === 'white' ? '0-1' : '1-0';
  return { ...game, result, moves: bytes };
}

/**
 * Blunders in positions of that skill, or flags, are added at random until they have cost so many rating points. A
 * blunder leaves less to lose later in its game, and only its net cost counts.
 */
export function withWeakness(history: History, skill: SkillId, rating: number, random: Random): HistoryGame[] {
  const games = [...history.games];
  const standard = new Standard(playedIn(history, new Lists()));
  const gainIn = (game: HistoryGame) =>
    tally(playedIn({ ...history, games: [game] }, new Lists()), standard, []).whole[skill].gained;
  const places = games.flatMap(({ moves: bytes, color }, index) => {
    const moves = new DigestMoves(bytes, 'centipawn');
    const fits = (ply: number) =>
      skill === 'clock'
        ? moves.ending !== 'time' && ply >= EARLIEST_FLAG && moves.before(ply) > -WON_CP
        : moves.skill(ply) === skill && moves.isAlive(ply);
    const plies = Array.from({ length: moves.length }, (_, ply) => ply);
    return plies.flatMap((ply) => (moves.color(ply) === color && fits(ply) ? { index, ply } : []));
  });
  for (let left = (rating * games.length) / RATING_A_POINT; left > 0; ) {
    const { index, ply } = pick(places, random);
    // A flag falls once.
    if (skill === 'clock' && games[index] !== history.games[index]) continue;
    const game = (skill === 'clock' ? withFlag : withBlunder)(at(games, index), ply);
    left -= gainIn(at(games, index)) - gainIn(game);
    games[index] = game;
  }
  return games;
}
