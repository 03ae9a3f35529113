import { at } from '../../at.ts';
import type { Color, Game } from '../../chess/game.ts';
import { numbered, sanOf, turnOf } from '../../chess/notation.ts';
import { LAST_BOOK_PLY } from '../../chess/opening.ts';
import { makePath, Path } from '../../chess/path.ts';
import { positionsOf } from '../../chess/position.ts';
import type { Whose } from '../../choices/view.ts';
import { personOf } from '../../explain/person.ts';
import { type Departure, departureIn } from '../../openings/repertoire/departures.ts';
import { departureInWords, keptInWords } from '../../openings/repertoire/words.ts';
import type { Session } from '../session.ts';
import { cachedRepertoires } from './repertoire.ts';

/** One game beside its player's repertoire. */
export interface GameInRepertoire {
  /** Null if it kept to the repertoire, or was never in it. */
  departure: Departure | null;
  /** Null if it was never in it. */
  summary: string | null;
  /** The plies of the player's opening moves that they make on purpose. */
  chosen: number[];
}

export async function gameInRepertoire(
  session: Session,
  { player, isReader }: { player: Whose; isReader: boolean },
  game: Game,
  color: Color,
): Promise<GameInRepertoire> {
  const { repertoires, chosen } = await cachedRepertoires(session, player);
  const [repertoire, person] = [repertoires[color], personOf({ player: player.name, isReader })];
  const [path, positions] = [new Path(makePath(game)), positionsOf(game)];
  const [departure = null, known = 0] = [departureIn(repertoire, path), repertoire.lastKnownIn(path)?.ply];
  const moveAt = (ply: number) => numbered(turnOf(at(positions, ply)), sanOf(at(positions, ply), at(game.moves, ply)));
  const kept = known > 0 ? keptInWords(moveAt(known - 1), person) : null;
  return {
    departure,
    summary: departure ? departureInWords(departure, moveAt(departure.ply), person) : kept,
    chosen: game.moves
      .slice(0, LAST_BOOK_PLY)
      .flatMap((uci, ply) => (at(positions, ply).turn === color && chosen.has(at(positions, ply), uci) ? ply : [])),
  };
}
