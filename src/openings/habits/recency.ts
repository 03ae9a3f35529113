// Whether a repeated error still happens. Time is counted in games: a month without chess mends nothing.

import { at } from '../../at.ts';
import type { Color } from '../../chess/game.ts';
import { type DigestMoves, FIRST_ERROR } from '../../history/digest-moves.ts';
import { dayPlayed } from '../../history/history.ts';
import { forEachOwnMove, labelCodeOf, type OwnMove, type PlayedGames, typicalOf } from './error-groups.ts';

/** Rules out most positions that are not wanted. A map is slow to say the same, since their hashes are not small integers. */
class PositionSieve {
  readonly #marks = new Uint8Array(2 ** 16);

  add(moves: DigestMoves, ply: number): void {
    this.#marks[moves.positionHigh(ply)] = 1;
  }

  mayHave(moves: DigestMoves, ply: number): boolean {
    return this.#marks[moves.positionHigh(ply)] === 1;
  }
}

type State = 'current' | 'fixed' | 'notMet';

export interface Recency {
  state: State;
  firstPlayed: string | null;
  lastPlayed: string | null;
  /** Games with that colour up to the last time, and since. */
  gamesUntil: number;
  gamesSince: number;
  /** How often the position came up until then and since, and how often it has been played well since. */
  metUntil: number;
  metSince: number;
  rightSince: number;
}

/** A pause is a stop once it would have held three more cases at the old rate, within these numbers of games. */
const [CASES_MISSED, SHORTEST_STOP, LONGEST_PAUSE] = [3, 10, 100];
/** A run of good moves is a mend once the old habit would seldom give one so long, or once it is long anyway. */
const [LUCKY_RUN, LONG_RUN] = [0.2, 10];

/** Takes the places of the cases in a row of games, ascending, and that row's length. */
export function hasStopped(places: readonly number[], games: number): boolean {
  const gaps = places.slice(1).map((place, index) => place - at(places, index));
  const usual = gaps.reduce((sum, gap) => sum + gap, 0) / (gaps.length || 1);
  const longest = gaps.reduce((most, gap) => Math.max(most, gap), 0);
  const pause = games - 1 - (places.at(-1) ?? 0);
  return pause >= Math.min(LONGEST_PAUSE, Math.max(SHORTEST_STOP, CASES_MISSED * usual, longest + 1));
}

const codeOf = ({ moves, ply }: OwnMove): number => moves.position(ply);
const keyOf = ({ moves, ply }: OwnMove): number => moves.key(ply);

export class Timeline {
  readonly #history: PlayedGames;
  /** Each game's place among those of its colour. */
  readonly #places: number[];
  readonly #games: Record<Color, number> = { white: 0, black: 0 };
  readonly #visits: Map<number, OwnMove[]>;

  /** It can be asked about the positions of these errors. */
  constructor(history: PlayedGames, errors: readonly OwnMove[]) {
    this.#history = history;
    this.#places = history.games.map(({ color }) => this.#games[color]++);
    this.#visits = new Map(errors.map((error) => [codeOf(error), []]));
    const sieve = new PositionSieve();
    for (const { moves, ply } of errors) sieve.add(moves, ply);
    const visit = (moves: DigestMoves, ply: number, game: number) => {
      if (sieve.mayHave(moves, ply))
        this.#visits.get(moves.position(ply))?.push({ gameId: at(history.games, game).id, ply, game, moves });
    };
    // The right move in a winning position leaves the game decided, and it still shows that the error is gone.
    forEachOwnMove(history, visit, { withDecided: true });
  }

  /** One move of each game that reached any of the positions, oldest first. It is the error itself wherever that was played. */
  #visitsTo(errors: readonly OwnMove[]): { visit: OwnMove; isRepeat: boolean }[] {
    const keys = new Set(errors.map(keyOf));
    const visits = [...new Set(errors.map(codeOf))]
      .flatMap((position) => this.#visits.get(position) ?? [])
      .map((visit) => ({ visit, isRepeat: keys.has(keyOf(visit)) }))
      .sort((a, b) => a.visit.game - b.visit.game || Number(b.isRepeat) - Number(a.isRepeat));
    return visits.filter(({ visit }, index) => visit.game !== visits[index - 1]?.visit.game);
  }

  recencyOf(errors: readonly OwnMove[]): Recency {
    const visits = this.#visitsTo(errors);
    const played = visits.filter(({ isRepeat }) => isRepeat).map(({ visit }) => visit.game);
    const [first, last] = [at(played, 0), at(played, played.length - 1)];
    const since = visits.map(({ visit }) => visit).filter(({ game }) => game > last);
    const right = since.filter((visit) => labelCodeOf(visit) < FIRST_ERROR).length;
    // A slighter error in its place is no cure, but the habit itself has gone.
    const label = labelCodeOf(typicalOf(errors));
    const better = since.filter((visit) => labelCodeOf(visit) < label).length;
    const games = this.#games[at(this.#history.games, last).color];
    const placeOf = (game: number) => at(this.#places, game);
    const isOver = hasStopped(played.map(placeOf), games);
    const metUntil = visits.length - since.length;
    const luck = (1 - played.length / metUntil) ** since.length;
    const isMended = 2 * better > since.length && (luck <= LUCKY_RUN || since.length >= LONG_RUN || isOver);
    const isMet = !hasStopped(
      visits.map(({ visit }) => placeOf(visit.game)),
      games,
    );
    return {
      state: isMended ? 'fixed' : isOver && (since.length === 0 || !isMet) ? 'notMet' : 'current',
      firstPlayed: dayPlayed(at(this.#history.games, first)),
      lastPlayed: dayPlayed(at(this.#history.games, last)),
      gamesUntil: placeOf(last) + 1,
      gamesSince: games - 1 - placeOf(last),
      metUntil,
      metSince: since.length,
      rightSince: right,
    };
  }
}
