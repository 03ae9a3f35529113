import { at } from '../src/at.ts';
import { DigestMoves } from '../src/history/digest-moves.ts';
import type { History } from '../src/history/history.ts';
import { wholePercent } from '../src/wording.ts';

const BANDS = ['1-10', '11-20', '21-30', '31-40', '41-50', '51 on'];
const BAND_MOVES = 10;

/** The share of both sides' moves that were made in a decided game, by move number. */
export function decidedShares({ games, scale }: History): Record<string, string> {
  const bands = BANDS.map((name) => ({ name, moves: 0, decided: 0 }));
  for (const game of games) {
    const moves = new DigestMoves(game.moves, scale);
    for (let ply = 0; ply < moves.length; ply++) {
      const band = at(bands, Math.min(bands.length - 1, Math.floor((moves.number(ply) - 1) / BAND_MOVES)));
      band.moves++;
      band.decided += Number(moves.isDecided(ply));
    }
  }
  return Object.fromEntries(bands.map(({ name, moves, decided }) => [name, wholePercent(decided / moves)]));
}
