import type { Analysis, Effort } from '../chess/evaluation.ts';
import { TRUSTED_NODES } from '../explain/consequence.ts';

export interface Recipe {
  /** For the first look at every position. */
  firstNodes: number;
  /** Each round searches again wherever the doubts about the moves into and out of a position add up to more than this. */
  rounds: { nodes: number; doubt: number }[];
  /** What a doubt counts for, where an inaccuracy's or a mistake's counts for 1. */
  weights: {
    /** A move that seems to be no error. Errors that hide would flatter the accuracy. */
    sound: number;
    /** A blunder, or nearly one. These decide games and make cards. */
    grave: number;
    /** Times this in a decided game, whose labels no finding rests on. */
    decided: number;
  };
  /** Before a move is blamed for allowing mate, its position gets at least this. */
  mateCheckNodes: number;
  /** For both sides of a move whose scores contradict each other. 0 where the rounds see to it. */
  contradictionNodes: number;
  /** For the search that tells whether the best move was the only good one. 0 leaves it out. */
  runnerUpNodes: number;
}

/** Changes whenever a recipe or the search order does: analyses record it, and workers must agree on it. */
export const RECIPE_VERSION = 5;

/** How these were chosen is in `docs/methods/performance.md`. */
export const RECIPES: Record<Effort, Recipe> = {
  quick: {
    firstNodes: 1200,
    rounds: [{ nodes: 5000, doubt: 0.66 }],
    weights: { sound: 2.5, grave: 1.4, decided: 0.65 },
    mateCheckNodes: 12_000,
    contradictionNodes: 12_000,
    runnerUpNodes: 0,
  },
  standard: {
    firstNodes: 1000,
    rounds: [
      { nodes: 3000, doubt: 0.11 },
      { nodes: 8000, doubt: 0.28 },
      { nodes: 22_000, doubt: 0.6 },
    ],
    weights: { sound: 2.6, grave: 1.5, decided: 0.75 },
    mateCheckNodes: 30_000,
    contradictionNodes: 0,
    runnerUpNodes: 2000,
  },
  deep: {
    firstNodes: 3000,
    rounds: [
      { nodes: 10_000, doubt: 0.03 },
      { nodes: 30_000, doubt: 0.12 },
      { nodes: 90_000, doubt: 0.32 },
      { nodes: 300_000, doubt: 0.75 },
    ],
    weights: { sound: 2.1, grave: 1.6, decided: 0.7 },
    mateCheckNodes: 300_000,
    contradictionNodes: 0,
    runnerUpNodes: 8000,
  },
};

/** For the positions that several games share. */
export const SETTLING = {
  /** Raise it when the probes change. Every library then asks again why its shared errors are errors. */
  version: 3,
  plies: 40,
  lookNodes: 15_000,
  /** A move is searched again if its doubt, times the games that have it, is more than this. */
  rounds: [
    { nodes: 60_000, doubt: 0.5 },
    { nodes: 300_000, doubt: 1.2 },
    { nodes: 1_500_000, doubt: 8 },
  ],
  /** A move that loses less is an error on no scale, and needs no reason. */
  leastExplainedLoss: 35,
};

/** For an error that somebody is about to read of. */
export const CHECKING = {
  /** To choose the better move. The second is used if that choice does not stand, or is no better. */
  rootNodes: [120_000, 400_000],
  /** After the move played, and after the better one. */
  moveNodes: 200_000,
  /** A loss this large, which shows at a glance, needs less. Most games are decided by one, and a reader waits for it. */
  gross: { loss: 300, glanceNodes: 5000, nodes: 100_000 },
  /** For each "what if?". */
  trialNodes: 50_000,
  /** A threat that takes longer to see is none that a player would name. */
  threatNodes: 15_000,
  /** For a loss from so many centipawns up to this weight. */
  doubt: { from: 25, to: 110, nodes: 500_000 },
  mostQuestions: 32,
  /** A shorter line is searched on from its end. */
  leastPlies: 8,
  onwardNodes: 15_000,
  /** A move that people play this many times as often, and this often at least, is recommended if it loses no more. */
  easier: { times: 3, least: 0.12, loss: 25 },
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
  standard: { ...QUICK_PROBES, lineNodes: 20_000, shortNodes: 6000, threatNodes: 4000 },
  deep: { ...QUICK_PROBES, lineNodes: 200_000, shortNodes: 40_000, threatNodes: 15_000 },
  file: QUICK_PROBES,
};
