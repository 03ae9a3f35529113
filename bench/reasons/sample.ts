import { scoreGame } from '../../src/analysis/analyse.ts';
import { probeErrors } from '../../src/analysis/probe.ts';
import type { Searcher } from '../../src/analysis/searcher.ts';
import { at } from '../../src/at.ts';
import type { AnalysedGame, Analysis } from '../../src/chess/evaluation.ts';
import { type Facts, factsOf } from '../../src/explain/facts.ts';
import { type Diagnosis, explainError } from '../../src/explain/words/explanation.ts';
import { gradeMoves } from '../../src/grading/grade.ts';
import type { MoveLabel } from '../../src/grading/labels.ts';
import { type Replay, replayOf } from '../../src/grading/steps.ts';
import { gamesIn } from '../data.ts';
import { cacheIn } from './cache.ts';

export const SETS: Record<string, string[]> = {
  develop: ['chesscom-750', 'lichess-1800'],
  report: ['lichess-1150', 'chesscom-blitz'],
};

/** An undecided mistake or blunder, by either side. */
export interface Sampled extends Diagnosis {
  history: string;
  analysis: Analysis;
  replay: Replay;
  ply: number;
  label: MoveLabel;
  facts: Facts;
}

export function errorsIn(history: string, { game, analysis }: AnalysedGame): Sampled[] {
  const replay = replayOf(game);
  return gradeMoves(game, analysis, 'centipawn', replay).moves.flatMap((move, ply) => {
    if (move.decided || (move.label !== 'mistake' && move.label !== 'blunder')) return [];
    const facts = factsOf(replay, analysis, ply, null);
    return [{ history, analysis, replay, ply, label: move.label, facts, ...explainError(facts) }];
  });
}

/** Evenly spaced games of each history. The two stages take turns, so that a noisy machine slows both alike. */
export async function analyseSample(
  histories: readonly string[],
  size: number,
  engine: Searcher,
  { cpuSeconds, cache }: { cpuSeconds: () => number; cache: string | undefined },
) {
  const scored = cacheIn<Analysis>(cache);
  const cpu = { scores: 0, probes: 0 };
  const timed = async <Value>(stage: keyof typeof cpu, work: () => Promise<Value>) => {
    const start = cpuSeconds();
    const value = await work();
    cpu[stage] += cpuSeconds() - start;
    return value;
  };
  const errors: Sampled[] = [];
  for (const history of histories) {
    const all = gamesIn(`histories/${history}.pgn`);
    for (let index = 0; index < size; index++) {
      const place = Math.floor((index * all.length) / size);
      const game = at(all, place);
      const analysis = await timed('scores', () =>
        scored(`${history} ${place}`, () => scoreGame(game, engine, 'quick')),
      );
      const probes = await timed('probes', () => probeErrors(game, analysis, engine));
      errors.push(...errorsIn(history, { game, analysis: { ...analysis, probes } }));
    }
  }
  return { errors, cpu };
}
