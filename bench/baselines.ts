import { type Searcher, searchRoot } from '../src/analysis/searcher.ts';
import { at } from '../src/at.ts';
import type { Analysis, Evaluation } from '../src/chess/evaluation.ts';
import type { Game } from '../src/chess/game.ts';
import type { SearchRequest } from '../src/chess/search.ts';
import { replayOf } from '../src/grading/steps.ts';

export type Baseline = Pick<SearchRequest, 'limit' | 'lines'> & { backwards?: boolean };

/** What other review tools do: one fixed search of every position. */
export const BASELINES: Record<string, Baseline> = {
  'depth-12': { limit: { depth: 12 } },
  peer: { limit: { depth: 14 }, lines: 3 },
};

export async function searchEveryPosition(
  game: Game,
  engine: Searcher,
  { limit, lines, backwards }: Baseline,
): Promise<Analysis> {
  const replay = replayOf(game);
  const plies = [...replay.positions.keys()].filter((ply) => !replay.endings[ply]);
  const positions: (Evaluation | null)[] = replay.positions.map(() => null);
  await engine.newGame();
  for (const ply of backwards ? plies.reverse() : plies) {
    positions[ply] = at(await engine.search({ ...searchRoot(replay, ply), limit, lines }), 0);
  }
  return { evaluator: engine.name, effort: 'quick', positions };
}
