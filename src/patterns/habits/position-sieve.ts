import type { DigestMoves } from '../digest-moves.ts';

/** Rules out most positions that are not wanted. A map is slow to say the same, since their hashes are not small integers. */
export class PositionSieve {
  readonly #marks = new Uint8Array(2 ** 16);

  add(moves: DigestMoves, ply: number): void {
    this.#marks[moves.positionHigh(ply)] = 1;
  }

  mayHave(moves: DigestMoves, ply: number): boolean {
    return this.#marks[moves.positionHigh(ply)] === 1;
  }
}
