import type { Effort } from '../chess/evaluation.ts';

export interface Recipe {
  /** For the first look at every position. */
  firstNodes: number;
  /** Each round searches again around the moves whose label is in more doubt than this. */
  rounds: { nodes: number; doubt: number }[];
  /** Both sides of a mistake or blunder get at least this, so that the lines that explain it are sound. */
  explainNodes: number;
  /** Before a move is blamed for allowing mate, its position gets at least this. */
  mateCheckNodes: number;
  /** For the search that tells whether the best move was the only good one. 0 leaves it out. */
  runnerUpNodes: number;
}

/** Changes whenever a recipe or the search order does: workers must agree on it, and a fingerprint test guards it. */
export const RECIPE_VERSION = 1;

export const RECIPES: Record<Effort, Recipe> = {
  quick: {
    firstNodes: 1000,
    rounds: [
      { nodes: 3000, doubt: 0.25 },
      { nodes: 9000, doubt: 0.55 },
    ],
    explainNodes: 0,
    mateCheckNodes: 12_000,
    runnerUpNodes: 0,
  },
  standard: {
    firstNodes: 2000,
    rounds: [
      { nodes: 9000, doubt: 0.1 },
      { nodes: 80_000, doubt: 0.33 },
    ],
    explainNodes: 25_000,
    mateCheckNodes: 80_000,
    runnerUpNodes: 2000,
  },
  deep: {
    firstNodes: 8000,
    rounds: [
      { nodes: 50_000, doubt: 0.08 },
      { nodes: 300_000, doubt: 0.27 },
    ],
    explainNodes: 50_000,
    mateCheckNodes: 300_000,
    runnerUpNodes: 8000,
  },
};
