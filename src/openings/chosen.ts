// The moves that a player makes on purpose. They keep their labels, but are no habit to break and no wrong answer.

import type { Chess } from 'chessops/chess';
import { codeOfFen, moveCode, positionCode } from '../chess/codes.ts';
import { gambitAt, gambitPositions } from '../chess/opening.ts';
import { afterMove, moveOf } from '../chess/position.ts';
import { type DigestMoves, moveKey } from '../history/digest-moves.ts';
import type { Choices } from '../history/history.ts';
import { once } from '../once.ts';
import type { Repertoire } from './repertoire/repertoire.ts';

export const keyOfMove = (position: Chess, uci: string): number => moveKey(positionCode(position), moveCode(uci));

/** `toStop` are the keys of the moves that the player has made it a goal to stop playing. */
export function choicesIn(repertoires: readonly Repertoire[], toStop: readonly number[]): Choices {
  const keysOf = (code: number, moves: readonly string[]) => moves.map((uci) => moveKey(code, moveCode(uci)));
  return {
    own: repertoires.flatMap(({ ownPlaces }) =>
      ownPlaces.flatMap(({ position, moves }) => keysOf(positionCode(position), moves)),
    ),
    dropped: repertoires
      .flatMap(({ entries }) => [...entries].filter(([, { dropped }]) => dropped.length > 0))
      .flatMap(([epd, { dropped }]) => keysOf(codeOfFen(epd), dropped))
      .concat(toStop),
  };
}

const gambitCodes = /* @__PURE__ */ once(() => new Set(gambitPositions().map(codeOfFen)));

/** A move of the repertoire is chosen. So is a named gambit, until the player says otherwise. */
export class Chosen {
  readonly #own: Set<number>;
  readonly #dropped: Set<number>;

  constructor({ own, dropped }: Choices) {
    this.#own = new Set(own);
    this.#dropped = new Set(dropped);
  }

  has(position: Chess, uci: string): boolean {
    const key = keyOfMove(position, uci);
    return this.#own.has(key) || (!this.#dropped.has(key) && gambitAt(afterMove(position, moveOf(uci))) !== null);
  }

  /** The same of a game's move, without playing the game through. */
  hasPlayed(moves: DigestMoves, ply: number): boolean {
    const key = moves.key(ply);
    const isGambit = ply + 1 < moves.length && gambitCodes().has(moves.position(ply + 1));
    return this.#own.has(key) || (isGambit && !this.#dropped.has(key));
  }
}
