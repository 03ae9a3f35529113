// Whether the opponent errs as often as people of its level, and whether the higher level wins.

import { parseArgs } from 'node:util';
import { INITIAL_FEN } from 'chessops/fen';
import { at } from '../src/at.ts';
import type { AnalysedGame } from '../src/chess/evaluation.ts';
import type { ByColor, Color, Game, GameLine } from '../src/chess/game.ts';
import { EnginePool } from '../src/engine/pool.ts';
import { gradeEachMove } from '../src/grading/grade.ts';
import { ERROR_LABELS } from '../src/grading/labels.ts';
import { replayOf } from '../src/grading/steps.ts';
import { ratingIn } from '../src/human/level.ts';
import { parseWeights } from '../src/human/weights.ts';
import { processEngines } from '../src/node/engine-process.ts';
import { readWeights } from '../src/node/weights-file.ts';
import { replyOf } from '../src/practice/opponent.ts';
import { replayTo, searchWith } from '../src/practice/search.ts';
import { reportGames, tuningGames } from '../trainer/population.ts';
import { quickAnalyses } from './quick-analyses.ts';

const { values: flags } = parseArgs({
  options: {
    set: { type: 'string', default: 'report' },
    games: { type: 'string', default: '100' },
    matches: { type: 'string', default: '30' },
  },
});
const LEVELS = [1000, 1500, 2000];
const [OPENING_PLIES, MOST_PLIES, NEAR, MOST_REAL_GAMES] = [10, 200, 100, 300];

const weights = parseWeights(readWeights());
const { startEngine, cores } = processEngines({});
const engines = new EnginePool({ startEngine, workers: cores });

async function play(levels: ByColor<number>, round: number): Promise<GameLine> {
  const spot = { fen: INITIAL_FEN, moves: [] as string[] };
  const seed = flags.set === 'report' ? round : -1 - round;
  for (;;) {
    const { endings, positions } = replayTo(spot);
    const [ending, { turn }] = [endings.at(-1), at(positions, spot.moves.length)];
    const result = ending !== 'checkmate' ? '1/2-1/2' : turn === 'white' ? '0-1' : '1-0';
    if (ending || spot.moves.length === MOST_PLIES) return { fen: null, moves: spot.moves, result };
    spot.moves.push(await replyOf({ weights, level: levels[turn], seed }, spot, searchWith(engines)));
  }
}

const rounds = (count: string, levels: (round: number) => ByColor<number>) =>
  Promise.all(Array.from({ length: Number(count) }, (_, round) => play(levels(round), round)));

/** In 100 moves of a game that is still open, since people resign and the opponent does not. */
function errorRates<Line extends GameLine>(
  games: (Pick<AnalysedGame, 'analysis'> & { game: Line })[],
  counts: (game: Line, color: Color) => boolean,
) {
  const moves = games.flatMap(({ game, analysis }) =>
    gradeEachMove(game, analysis, 'centipawn', replayOf(game))
      .slice(OPENING_PLIES)
      .filter(({ color, decided, forced }) => !decided && !forced && counts(game, color)),
  );
  const rates = ERROR_LABELS.map(
    (label) => `${label} ${((100 * moves.filter((move) => move.label === label).length) / moves.length).toFixed(1)}`,
  );
  return `${rates.join(', ')} (${moves.length} moves)`;
}

const real = await (flags.set === 'report' ? reportGames() : tuningGames());
for (const level of LEVELS) {
  const isNear = (game: Game, color: Color) => Math.abs((ratingIn(game, color) ?? 0) - level) <= NEAR;
  const people = real.filter((game) => isNear(game, 'white') || isNear(game, 'black')).slice(0, MOST_REAL_GAMES);
  const own = await rounds(flags.games, () => ({ white: level, black: level }));
  console.log(`${level}  people: ${errorRates(await quickAnalyses(people), isNear)}`);
  console.log(`      ours:   ${errorRates(await quickAnalyses(own), () => true)}`);
}
for (const [index, high] of LEVELS.slice(1).entries()) {
  const low = at(LEVELS, index);
  const games = await rounds(flags.matches, (round) =>
    round % 2 ? { white: low, black: high } : { white: high, black: low },
  );
  const points = games.map(({ result }, round) =>
    result === '1/2-1/2' ? 0.5 : Number((result === '0-1') === (round % 2 === 1)),
  );
  console.log(`${high} against ${low}: ${points.reduce((sum, each) => sum + each, 0)} of ${games.length}`);
}
engines.close();
