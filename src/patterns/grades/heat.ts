import { againstTheRest, Rate } from '../statistics.ts';

export interface Share {
  count: number;
  moves: number;
}

/** The player's moves in one band, over all openings. */
export interface BandTotals extends Share {
  interval: readonly [number, number];
}

/** A cell held against other moves. */
export interface Against {
  /** Counted. Null if the cell is thin, or the other rate is zero. */
  ratio: number | null;
  /** From -3, far fewer, to 3, far more. It guides the eye, and is no test. */
  shade: number;
}

/** With fewer moves, a rate is shown faintly and never shaded. */
export const LEAST_MOVES = 20;

/** A shade needs both: a difference this large in the odds, and this many standard errors. */
const SHADES = [
  { odds: 1.2, z: 1.5 },
  { odds: 1.4, z: 2 },
  { odds: 1.8, z: 3 },
];

/** For its shade, a plain rate is mixed with so many moves at its column's rate. */
const STEADYING_MOVES = 40;

const rateOf = ({ count, moves }: Share): number => count / moves || 0;
const oddsOf = ({ count, moves }: Share): number => (count + 0.5) / (moves - count + 0.5);
const totalsOf = ({ count, moves }: Share) => ({ observed: count, expected: moves, dispersion: 1 });

/**
 * How much wider a column's interval is than if its moves were independent. The last band needs it most, since one
 * long game can fill a cell there.
 */
function clusteringIn(column: BandTotals): number {
  const independent = new Rate();
  independent.addGame(column.count, column.moves);
  const widthOf = ({ interval: [low, high] }: Pick<BandTotals, 'interval'>) => high - low;
  return Math.max(1, widthOf(column) / widthOf(independent));
}

/** `whole` is the cell together with the moves that it could differ from. */
function against(cell: Share, base: Share, whole: Share, column: BandTotals): Against {
  if (Math.min(cell.moves, base.moves) < LEAST_MOVES) return { ratio: null, shade: 0 };
  // That test takes events to be rare, and best moves are not.
  const z =
    againstTheRest(totalsOf(cell), totalsOf(whole)).z / Math.sqrt(1 - rateOf(whole)) / clusteringIn(column) || 0;
  const gap = Math.abs(Math.log(oddsOf(cell) / oddsOf(base)));
  const depth = SHADES.filter((least) => gap >= Math.log(least.odds) && Math.abs(z) >= least.z).length;
  return { ratio: base.count === 0 ? null : rateOf(cell) / rateOf(base), shade: z < 0 ? 0 - depth : depth };
}

/** Against the player's rate on those move numbers in all games. */
export const againstUsual = (cell: Share, column: BandTotals): Against => against(cell, column, column, column);

/** Against the opponents on the same moves of the same games. */
export const cellAgainstOpponents = (cell: Share, theirs: Share, column: BandTotals): Against =>
  against(cell, theirs, { count: cell.count + theirs.count, moves: cell.moves + theirs.moves }, column);

/** Gives plain rates a shade from 0 to 3, by where they stand between the lowest and highest of these cells. */
export function rateShader(
  cells: readonly (readonly [cell: Share, column: Share])[],
): (cell: Share, column: Share) => number {
  const steadied = (cell: Share, column: Share) =>
    (cell.count + STEADYING_MOVES * rateOf(column)) / (cell.moves + STEADYING_MOVES);
  const rates = cells.filter(([{ moves }]) => moves >= LEAST_MOVES).map((pair) => steadied(...pair));
  const [low, high] = [Math.min(...rates), Math.max(...rates)];
  return (cell, column) => {
    if (cell.count === 0 || high <= low) return 0;
    const depth = Math.floor(((steadied(cell, column) - low) / (high - low)) * (SHADES.length + 1));
    // Each step deeper takes as many moves again.
    return Math.max(0, Math.min(depth, SHADES.length, Math.floor(cell.moves / LEAST_MOVES)));
  };
}

/** The arrow tells the direction without colour. */
export const againstInWords = ({ ratio, shade }: Against): string =>
  `${shade === 0 ? '' : shade > 0 ? '▲' : '▼'}${!ratio ? '' : `${ratio.toFixed(ratio < 10 ? 1 : 0)}×`}`;

/** Such as "bad-2": more is good of a good grade, and bad of an error. */
export const toneOf = (shade: number, isMoreGood: boolean): string =>
  shade === 0 ? '' : `${shade > 0 === isMoreGood ? 'good' : 'bad'}-${Math.abs(shade)}`;
