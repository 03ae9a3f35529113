import { COLORS } from 'chessops/types';
import { hasComputer } from '../../chess/computer.ts';
import { type Color, type Game, nameKey } from '../../chess/game.ts';
import { whoOf } from '../../chess/who.ts';
import type { Whose } from '../../choices/view.ts';
import type { Viewpoint } from '../../explain/story-input.ts';
import { USUAL_SLOPE } from '../../grading/expected-result.ts';
import { GAMES_FITTED, slopeOf } from '../../history/history.ts';
import type { PlayedGame } from '../../human/level.ts';
import { playedAt } from '../../pgn/dates.ts';
import { findWholeGame } from '../../store/games.ts';
import { loadNewestScored, newestInPool } from '../../store/history.ts';
import type { Library } from '../../store/library.ts';
import { byText } from '../../wording.ts';
import { type Levelled, poolOf } from '../analysis/human-model.ts';
import { playersOf } from './people.ts';
import { choosePlayer, likelyPlayer } from './whose-games.ts';

/** The player whose games are being told. */
export interface Subject extends Pick<Viewpoint, 'isReader' | 'slope'>, Levelled {}

const colorAmong =
  (keys: Whose['keys']): Subject['colorIn'] =>
  (game) =>
    COLORS.find((side) => keys.includes(whoOf(game, side)));

const playedBy = (keys: Whose['keys'], games: readonly Game[]): PlayedGame[] =>
  games.flatMap((game) => {
    const color = colorAmong(keys)(game);
    return color ? { game, color } : [];
  });

export const colorOf = (player: Whose, whiteKey: string): Color => (player.keys.includes(whiteKey) ? 'white' : 'black');

/** `usual` is whose library it is, and only they are spoken to as "you". */
export const isReader = (player: Whose, usual: Whose | undefined): boolean =>
  player.keys.some((key) => usual?.keys.includes(key));

export function asSubject(library: Library, player: Whose, usual: Whose | undefined): Subject {
  const games = loadNewestScored(library, player, GAMES_FITTED);
  return {
    colorIn: colorAmong(player.keys),
    newestIn: (pool, most) =>
      playedBy(
        player.keys,
        newestInPool(library, player, pool, most).flatMap((id) => findWholeGame(library, id) ?? []),
      ),
    isReader: isReader(player, usual),
    slope: slopeOf(games.map((game) => ({ ...game, color: colorOf(player, game.whiteKey) }))),
  };
}

/** The player asked for, or else the usual one. */
export function subjectOf(library: Library, asked: Whose | null, usual: Whose | undefined): Subject | undefined {
  const player = asked ?? usual;
  return player && asSubject(library, player, usual);
}

const looseReader = (keys: Whose['keys'], games: readonly Game[]): Subject => ({
  isReader: true,
  slope: USUAL_SLOPE,
  colorIn: colorAmong(keys),
  newestIn: (pool, most) =>
    playedBy(
      keys,
      games.filter((game) => poolOf(game) === pool && !hasComputer(game)),
    )
      .sort((a, b) => byText(playedAt(a.game.tags) ?? '', playedAt(b.game.tags) ?? ''))
      .slice(-most)
      .reverse(),
});

export const subjectNamed = (name: string, game: Game): Subject =>
  looseReader(
    COLORS.filter((color) => nameKey(game[color]) === nameKey(name)).map((color) => whoOf(game, color)),
    [game],
  );

/** Among games outside a library. A name that is in none of them is refused. */
export function looseSubject(games: readonly Game[], name: string | undefined): Subject | undefined {
  const players = playersOf(games);
  // One game with one name in it says nothing of who is asking.
  const player =
    name === undefined
      ? games.length > 1
        ? likelyPlayer(players)
        : undefined
      : choosePlayer({ players, remembered: undefined }, name);
  return player && looseReader(player.keys, games);
}

/** Undefined for a game that the subject did not play in. */
export function viewpointOf(
  game: Pick<Game, 'white' | 'black' | 'tags'>,
  subject: Subject | undefined,
): Viewpoint | undefined {
  const color = subject?.colorIn(game);
  return subject && color && { color, isReader: subject.isReader, slope: subject.slope };
}
