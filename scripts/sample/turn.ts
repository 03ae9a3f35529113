import { INITIAL_FEN } from 'chessops/fen';
import { at } from '../../src/at.ts';
import { rankOf, seenBy } from '../../src/chess/score.ts';
import type { Engine } from '../../src/engine/engine.ts';
import { type Ply, plyOf, takesPiece, uciOf } from '../../src/explain/ply.ts';
import { pick, type Random, type Range } from './chance.ts';
import type { Lapses } from './lapses.ts';
import type { Stop } from './plots.ts';
import { isLapse, type Option, type Slip } from './slips.ts';

const SEARCHES = {
  usual: { depth: 5, lines: 2 },
  lapse: { depth: 3, lines: 24 },
  slip: { depth: 3, lines: 60 },
  /** What a plot says of a last position must hold when the game is analysed. */
  stop: { depth: 10, lines: 1 },
};
/** Moves this close to the best are all played, so that no two games are alike. */
const BLUR_CP = 15;
/** Beyond this only the best move is, or a mate would never come. */
const BLURRED_UP_TO_CP = 600;
/** The scores at which each stop may come, from the view of the side that stops. */
const STOP_CP: Record<Stop, Range> = { flag: [-80, 500], resignation: [-150, -30], agreement: [-40, 40] };

/** What the side to move can do after some plies. */
export async function turnAfter(plies: readonly Ply[], engine: Engine, random: Random) {
  const { after: position, captured } = at(plies, plies.length - 1);

  async function search({ depth, lines }: { depth: number; lines: number }): Promise<Option[]> {
    const found = await engine.search({ fen: INITIAL_FEN, moves: plies.map(uciOf), position, limit: { depth }, lines });
    const { turn } = position;
    return found.map(({ line, score }) => ({ ply: plyOf(position, at(line, 0)), cp: rankOf(seenBy(turn, score)) }));
  }

  const options = await search(SEARCHES.usual);
  const best = at(options, 0);
  const isClose = ({ cp }: Option) => cp > best.cp - BLUR_CP;

  return {
    best,

    usual: (): Option => (Math.abs(best.cp) < BLURRED_UP_TO_CP ? pick(random, options.filter(isClose)) : best),

    /** The least bad move that fits, as the one that a person might play. */
    slip: async ({ isDue, fits }: Slip): Promise<Option | undefined> =>
      isDue(best) ? (await search(SEARCHES.slip)).find((option) => fits(option, best)) : undefined,

    async lapse({ rate, lossCp, floorCp }: Lapses): Promise<Option | undefined> {
      // Nobody forgets to take back.
      if (takesPiece(best.ply) || best.cp - lossCp[0] < floorCp || random() >= rate) return undefined;
      const all = await search(SEARCHES.lapse);
      const lapses = all.filter((option) => option.cp >= floorCp && isLapse(option, at(all, 0), lossCp));
      return lapses.length > 0 ? pick(random, lapses) : undefined;
    },

    async allows(stop: Stop): Promise<boolean> {
      // People give up when something has just been taken.
      if (stop === 'resignation' && !captured) return false;
      const [least, most] = STOP_CP[stop];
      const fits = ({ cp }: Option) => cp >= least && cp <= most;
      return fits(best) && fits(at(await search(SEARCHES.stop), 0));
    },
  };
}
