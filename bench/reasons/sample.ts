import { checkMove } from '../../src/analysis/check.ts';
import type { AnalysedGame } from '../../src/chess/evaluation.ts';
import type { EnginePool } from '../../src/engine/pool.ts';
import { type Facts, factsAt } from '../../src/explain/facts.ts';
import { type Explained, explainError } from '../../src/explain/words/explanation.ts';
import { gradeMoves } from '../../src/grading/grade.ts';
import type { MoveLabel } from '../../src/grading/labels.ts';
import { weights } from '../../test/support/model.ts';
import { gamesIn } from '../data.ts';
import type { HALVES } from '../puzzles.ts';
import { quickAnalyses } from '../quick-analyses.ts';
import { seededRandom, shuffled } from '../random.ts';

const HISTORIES = [
  { history: 'lichess-1800', player: 'ClubPlayer', share: 0.5 },
  { history: 'lichess-1150', player: 'CasualPlayer', share: 0.18 },
  { history: 'chesscom-750', player: 'NewPlayer', share: 0.16 },
  { history: 'chesscom-blitz', player: 'ClockPlayer', share: 0.16 },
];

/** One of a player's mistakes and blunders at quick effort. */
export interface Sampled extends AnalysedGame {
  history: string;
  ply: number;
  label: MoveLabel;
}

/** The rules were developed on the first half of each file. The errors come in random order. They are drawn from as many games as there are errors, so that few share a game. */
export async function sampleErrors(half: (typeof HALVES)[number], size: number, seed: number): Promise<Sampled[]> {
  const [random, sample]: [() => number, Sampled[]] = [seededRandom(seed), []];
  for (const { history, player, share } of HISTORIES) {
    const [all, wanted] = [gamesIn(`histories/${history}.pgn`), Math.round(share * size)];
    const games = half === 'develop' ? all.slice(0, all.length >> 1) : all.slice(all.length >> 1);
    const errors = (await quickAnalyses(shuffled(games, random).slice(0, wanted))).flatMap(({ game, analysis }) =>
      gradeMoves(game, analysis, 'centipawn').moves.flatMap(({ color, label }, ply) =>
        game[color] === player && (label === 'mistake' || label === 'blunder')
          ? { history, game, analysis, ply, label }
          : [],
      ),
    );
    sample.push(...shuffled(errors, random).slice(0, wanted));
  }
  return shuffled(sample, random);
}

export interface Checked extends Sampled, Explained {
  facts: Facts;
}

/** As its player reads of it once the check is done. */
export async function checked(error: Sampled, engines: EnginePool): Promise<Checked> {
  const { game, analysis, ply } = error;
  const check = await engines.run((engine) => checkMove(game, ply, engine, weights()));
  const facts = factsAt({ game, analysis: { ...analysis, checks: [check] } }, ply, ply % 2 === 0 ? 'white' : 'black');
  return { ...error, facts, ...explainError(facts) };
}
