import { type Game, nameKey, outcomeFor } from '../chess/game.ts';
import type { Whose } from '../choices/view.ts';
import { POINTS } from '../explain/deciding.ts';
import type { Teller } from '../explain/tale.ts';
import { fitSlope, type ScoredGame } from '../grading/expected-result.ts';
import { DigestMoves } from '../patterns/digest.ts';
import { loadNewestScored } from '../store/history.ts';
import type { Library } from '../store/library.ts';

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

/** `usual` is whose library it is. Only they are spoken to as "you". */
export const subjectOf = (library: Library, player: Whose, usual: Whose | undefined): Subject => ({
  keys: player.keys,
  isReader: player.keys.some((key) => usual?.keys.includes(key)),
  slope: fitSlope(scoredGames(library, player)),
});

/** Undefined for a game that the subject did not play in. */
export function tellerOf(game: Pick<Game, 'white' | 'black'>, subject: Subject | undefined): Teller | undefined {
  const color = (['white', 'black'] as const).find((side) => subject?.keys.includes(nameKey(game[side])));
  return subject && color && { color, isReader: subject.isReader, slope: subject.slope };
}
