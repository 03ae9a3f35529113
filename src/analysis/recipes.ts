import type { Analysis, Effort } from '../chess/evaluation.ts';
import { TRUSTED_NODES } from '../explain/consequence.ts';

export interface Recipe {
  /** For the first look at every position. */
  firstNodes: number;
  /**
   * Each round searches again around the moves whose label is in more doubt than this. `errorsToo` adds mistakes and
   * blunders that are beyond doubt, so that the lines that explain them are sound.
   */
  rounds: { nodes: number; doubt: number; errorsToo?: boolean }[];
  /** Before a move is blamed for allowing mate, its position gets at least this. */
  mateCheckNodes: number;
  /** For the search that tells whether the best move was the only good one. 0 leaves it out. */
  runnerUpNodes: number;
}

/** Changes whenever a recipe or the search order does: analyses record it, and workers must agree on it. */
export const RECIPE_VERSION = 2;

export const RECIPES: Record<Effort, Recipe> = {
  quick: {
    firstNodes: 1500,
    rounds: [{ nodes: 6000, doubt: 0.4 }],
    mateCheckNodes: 12_000,
    runnerUpNodes: 0,
  },
  standard: {
    firstNodes: 3000,
    rounds: [
      { nodes: 15_000, doubt: 0.1, errorsToo: true },
      { nodes: 70_000, doubt: 0.33 },
    ],
    mateCheckNodes: 80_000,
    runnerUpNodes: 2000,
  },
  deep: {
    firstNodes: 8000,
    rounds: [
      { nodes: 50_000, doubt: 0.08, errorsToo: true },
      { nodes: 300_000, doubt: 0.27 },
    ],
    mateCheckNodes: 300_000,
    runnerUpNodes: 8000,
  },
};

/** For the positions that several games share. */
export const SETTLING = {
  plies: 40,
  lookNodes: 15_000,
  /** As much as any effort gives one search: for a move that seems to lose so much, or is in so many games. */
  deepNodes: 300_000,
  leastDoubtfulLoss: 35,
  oftenGames: 10,
  /** For a move in that many games whose loss is this near to an error's threshold. Sound openings are among them. */
  closeNodes: 1_500_000,
  closeLoss: 10,
};

export interface ProbeRecipe {
  /** For the two lines of an error whose scores came from a file. */
  rootNodes: number;
  /** For a line that seems to win material, and for the reply to a blunder that shows nothing. */
  lineNodes: number;
  /** For a line that was cut short. */
  shortNodes: number;
  /** For what the opponent was threatening. */
  threatNodes: number;
}

const QUICK_PROBES = { rootNodes: 3000, lineNodes: TRUSTED_NODES, shortNodes: 1500, threatNodes: 1000 };

export const PROBE_RECIPES: Record<Analysis['effort'], ProbeRecipe> = {
  quick: QUICK_PROBES,
  standard: { ...QUICK_PROBES, lineNodes: 50_000, shortNodes: 12_000, threatNodes: 4000 },
  deep: { ...QUICK_PROBES, lineNodes: 200_000, shortNodes: 40_000, threatNodes: 15_000 },
  file: QUICK_PROBES,
};
