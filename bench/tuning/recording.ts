// A game's searches, made once at every size, and an engine that only plays them back.

import { type Searcher, searchBest, searchRoot } from '../../src/analysis/searcher.ts';
import { at } from '../../src/at.ts';
import { calibrated, EMBEDDED_EVALUATOR, SCORE_GROWTH } from '../../src/chess/calibration.ts';
import type { Evaluation } from '../../src/chess/evaluation.ts';
import type { GameLine } from '../../src/chess/game.ts';
import { pliesTo, startPosition } from '../../src/chess/position.ts';
import type { Score } from '../../src/chess/score.ts';
import { doubtOf } from '../../src/grading/noise.ts';
import { replayOf, stepAt } from '../../src/grading/steps.ts';
import type { Judged } from '../reference-sets.ts';

/** The long searches are made wherever any recipe might want them. */
export const RUNGS = [
  { nodes: 1000, doubt: -1 },
  { nodes: 3000, doubt: -1 },
  { nodes: 10_000, doubt: 0 },
  { nodes: 30_000, doubt: 0.04 },
  { nodes: 90_000, doubt: 0.2 },
];

/** For each position, its searches from the shortest up, in the engine's own centipawns. */
export type Recording = Evaluation[][];
export type Recorded = Judged & { recording: Recording };

export async function record(game: GameLine, engine: Searcher): Promise<Recording> {
  const replay = replayOf(game);
  const recording: Recording = replay.positions.map(() => []);
  const latest = replay.positions.map((): Evaluation | null => null);
  const doubtAbout = (ply: number) => (game.moves[ply] ? doubtOf(stepAt(replay, latest, ply), latest, ply) : 0);
  await engine.newGame();
  for (const [rung, { nodes, doubt }] of RUNGS.entries()) {
    for (const [ply, searches] of [...recording.entries()].reverse()) {
      if (replay.endings[ply] || searches.length < rung) continue;
      if (doubt >= 0 && Math.max(doubtAbout(ply - 1), doubtAbout(ply)) <= doubt) continue;
      const found = await searchBest(engine, { ...searchRoot(replay, ply), limit: { nodes }, takesBound: true });
      searches.push(found);
      latest[ply] = found;
    }
  }
  return recording;
}

/** Asking and answering take as long as so many nodes. */
const NODES_A_SEARCH = 400;

/**
 * Answers with the longest recorded search that is no longer than the one asked for. A recording's hash has seen more
 * than a recipe's would, so this ranks recipes and does not measure them.
 */
export function playback({ game, recording }: Recorded, growth = SCORE_GROWTH): Searcher & { nodes: number } {
  const start = pliesTo(startPosition(game.fen));
  const latest: Score[] = [];
  return {
    name: EMBEDDED_EVALUATOR,
    nodes: 0,
    newGame: async () => {},
    async search({ position, limit }) {
      const asked = 'nodes' in limit ? limit.nodes : 0;
      const ply = pliesTo(position) - start;
      const searches = at(recording, ply).filter((_, rung) => at(RUNGS, rung).nodes <= asked);
      this.nodes += asked + NODES_A_SEARCH;
      const circumstances = {
        evaluator: EMBEDDED_EVALUATOR,
        men: position.board.occupied.size(),
        earlier: latest[ply],
      };
      const found = calibrated(at(searches, searches.length - 1), circumstances, growth);
      latest[ply] = found.score;
      return [found];
    },
  };
}
