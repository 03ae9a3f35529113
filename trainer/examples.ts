// Writes one set's positions as the model's facts, for `examples.py` to read: examples.ts SET FOLDER SEED

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeUci } from 'chessops/util';
import { quickAnalyses } from '../bench/quick-analyses.ts';
import { seededRandom, shuffled } from '../bench/random.ts';
import { analysisFromEvals } from '../src/analysis/file-evals.ts';
import { at } from '../src/at.ts';
import type { Analysis } from '../src/chess/evaluation.ts';
import type { Game } from '../src/chess/game.ts';
import { lossOf, replayOf, stepAt } from '../src/grading/steps.ts';
import { featuresOf, ROW_COUNTS, scoreFacts } from '../src/human/features.ts';
import { ratingIn } from '../src/human/level.ts';
import { otherGames, rapidGames, tuningGames } from './population.ts';

const GAMES_IN_FILE = 1500;
/** Far more than any move or board has. */
const MOST_FACTS = 64;

interface Scored {
  game: Game;
  analysis: Analysis | undefined;
}

const withOwnScores = (games: Game[]): Scored[] => games.map((game) => ({ game, analysis: analysisFromEvals(game) }));

const SETS: Record<string, () => Promise<Scored[]>> = {
  rapid: async () => withOwnScores(await rapidGames()),
  other: async () => withOwnScores(await otherGames()),
  tuning: async () => quickAnalyses(await tuningGames()),
  check: async () => [JSON.parse(readFileSync('test/fixtures/trainer/game.json', 'utf8'))],
};

class Column {
  private readonly values: Int16Array;
  private length = 0;

  constructor(most: number) {
    this.values = new Int16Array(most);
  }

  add(values: readonly number[]): void {
    this.values.set(values, this.length);
    this.length += values.length;
  }

  save(path: string): void {
    writeFileSync(path, this.values.subarray(0, this.length));
  }
}

/** In a random order, so that any stretch of a file is a batch. */
function writeExamples(games: readonly Scored[], folder: string, random: () => number): void {
  const choices = games.flatMap(({ game, analysis }) => {
    const replay = replayOf(game);
    return game.moves.flatMap((_, ply) => (replay.forced[ply] ? [] : { game, analysis, replay, ply }));
  });
  const column = (each: number) => new Column(each * choices.length);
  const columns = {
    positions: column(9),
    boards: column(MOST_FACTS),
    sizes: column(64),
    moves: column(32 * MOST_FACTS),
  };
  for (const { game, analysis, replay, ply } of shuffled(choices, random)) {
    const { board, legal, moves } = featuresOf(replay, ply);
    const [position, evaluation, ucis] = [at(replay.positions, ply), analysis?.positions[ply], legal.map(makeUci)];
    columns.positions.add([
      board.length,
      moves.length,
      ucis.indexOf(at(game.moves, ply)),
      ucis.indexOf(evaluation?.line[0] ?? ''),
      ratingIn(game, position.turn) ?? 0,
      ply,
      ...(analysis && evaluation
        ? [lossOf(stepAt(replay, analysis.positions, ply)), ...scoreFacts(position, evaluation.score)]
        : [-1, 0, 0]),
    ]);
    columns.boards.add(board);
    columns.sizes.add(moves.map((facts) => facts.length));
    for (const facts of moves) columns.moves.add(facts);
  }
  mkdirSync(folder, { recursive: true });
  for (const [name, values] of Object.entries(columns)) values.save(join(folder, name));
}

const [set = '', folder = '', seed] = process.argv.slice(2);
const random = seededRandom(Number(seed));
const games = shuffled((await SETS[set]?.()) ?? [], random);
for (let first = 0; first < games.length; first += GAMES_IN_FILE)
  writeExamples(games.slice(first, first + GAMES_IN_FILE), join(folder, String(first)), random);
// Last, since it also says that the set is whole.
writeFileSync(join(folder, 'rows.json'), JSON.stringify(ROW_COUNTS));
