import { type Game, nameKey, outcomeFor } from '../chess/game.ts';
import type { Whose } from '../choices/view.ts';
import { POINTS } from '../explain/deciding.ts';
import type { Teller } from '../explain/tale.ts';
import { fitSlope, type ScoredGame, USUAL_SLOPE } from '../grading/expected-result.ts';
import { DigestMoves } from '../patterns/digest.ts';
import { loadNewestScored } from '../store/history.ts';
import type { Library } from '../store/library.ts';
import { playersOf } from './loose-players.ts';
import { choosePlayer, likelyPlayer } from './whose-games.ts';

/** Enough to fit one number, and few enough to read for every review. */
const GAMES_FITTED = 500;

/** The player whose games are being told. */
export interface Subject extends Pick<Teller, 'isReader' | 'slope'> {
  keys: Whose['keys'];
}

function scoredGames(library: Library, player: Whose): ScoredGame[] {
  return loadNewestScored(library, player, GAMES_FITTED).flatMap(({ whiteKey, result, moves }) => {
    const color = player.keys.includes(whiteKey) ? 'white' : 'black';
    const [outcome, digest] = [outcomeFor(color, result), new DigestMoves(moves, 'centipawn')];
    const scores: number[] = [];
    for (let ply = 0; ply < digest.length; ply++) if (digest.color(ply) === color) scores.push(digest.before(ply));
    return outcome ? [{ scores, points: POINTS[outcome] }] : [];
  });
}

/** The player asked for, or else the usual one. That is whose library it is, and only they are spoken to as "you". */
export function subjectOf(library: Library, asked: Whose | null, usual: Whose | undefined): Subject | undefined {
  const player = asked ?? usual;
  if (!player) return undefined;
  const isReader = player.keys.some((key) => usual?.keys.includes(key));
  return { keys: player.keys, isReader, slope: fitSlope(scoredGames(library, player)) };
}

export const subjectNamed = (name: string): Subject => ({ keys: [nameKey(name)], isReader: true, slope: USUAL_SLOPE });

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
  return player && subjectNamed(player.name);
}

/** Undefined for a game that the subject did not play in. */
export function tellerOf(game: Pick<Game, 'white' | 'black'>, subject: Subject | undefined): Teller | undefined {
  const color = (['white', 'black'] as const).find((side) => subject?.keys.includes(nameKey(game[side])));
  return subject && color && { color, isReader: subject.isReader, slope: subject.slope };
}
