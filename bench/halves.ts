// How well the older half of a player's games predicts the newer, with each way of allowing for difficulty.

import { readFileSync } from 'node:fs';
import { COLORS } from 'chessops/types';
import { analysisFromEvals } from '../src/analysis/file-evals.ts';
import { at } from '../src/at.ts';
import type { AnalysedGame } from '../src/chess/evaluation.ts';
import { cappedCp } from '../src/chess/score.ts';
import { Standard } from '../src/coaching/profile/gains.ts';
import { SKILL_IDS } from '../src/coaching/profile/skills.ts';
import { tally } from '../src/coaching/profile/tallies.ts';
import { expectedResult, USUAL_SLOPE } from '../src/grading/expected-result.ts';
import { ERROR_LABELS, mean } from '../src/grading/labels.ts';
import { replayOf } from '../src/grading/steps.ts';
import { groupedBy } from '../src/grouped.ts';
import { DigestMoves, OFFSETS, offset, storedUsualLoss } from '../src/history/digest-moves.ts';
import type { History, HistoryGame } from '../src/history/history.ts';
import { Lists } from '../src/history/lists.ts';
import { playedIn } from '../src/history/sides.ts';
import { levelsIn } from '../src/human/level.ts';
import { Forecast } from '../src/human/network.ts';
import { BOARD_SKILLS } from '../src/human/situation.ts';
import { parseWeights } from '../src/human/weights.ts';
import { idOf } from '../src/pgn/identity.ts';
import { rapidGames, reportGames, tuningGames } from '../trainer/population.ts';
import { correlation } from './correlation.ts';
import { halvesOf, historyOfGames, profileIn } from './histories.ts';

const LEAST_GAMES = 30;
const weights = parseWeights(readFileSync(new URL('../model/human.bin', import.meta.url)));

const games = [...(await rapidGames()), ...(await tuningGames()), ...(await reportGames())];
const sides = games.flatMap((game) => COLORS.map((color) => ({ game, name: game[color] })));
const analysed = new Map<string, AnalysedGame>();
const histories = [...groupedBy(sides, ({ name }) => name)].flatMap(([name, played]) => {
  if (played.length < LEAST_GAMES) return [];
  const own = played.flatMap(({ game }) => {
    const analysis = analysisFromEvals(game);
    return analysis ? { game: { ...game, id: idOf(game) }, analysis } : [];
  });
  for (const each of own) analysed.set(each.game.id, each);
  return historyOfGames(own, name);
});

const lossBetween = (before: number, after: number): number =>
  expectedResult(before, USUAL_SLOPE) - expectedResult(cappedCp({ cp: after }), USUAL_SLOPE);

const pliesOf = (moves: DigestMoves): number[] => Array.from({ length: moves.length }, (_, ply) => ply);

const cellOf = (moves: DigestMoves, ply: number): string =>
  `${moves.skill(ply)} ${Math.round(moves.before(ply) / 100)}`;
const cells = new Map<string, { lost: number; moves: number }>();
for (const game of histories.flatMap((history) => history.games)) {
  const moves = new DigestMoves(game.moves, 'centipawn');
  for (const ply of pliesOf(moves)) {
    const cell = cells.get(cellOf(moves, ply)) ?? { lost: 0, moves: 0 };
    cell.lost += Math.max(0, lossBetween(moves.before(ply), moves.score(ply + 1, moves.color(ply))));
    cell.moves++;
    cells.set(cellOf(moves, ply), cell);
  }
}

/** In centipawns: what an inaccuracy, a mistake and a blunder commonly lose. */
const SIZES = [72, 145, 450];
const LEAST_CHANCE = 0.01;

/** Each likely move's risk of each size of error, weighted by the chance that it is played. */
function byNetwork({ id }: HistoryGame, moves: DigestMoves): number[] {
  const { game, analysis } = analysed.get(id) ?? {};
  if (!game || !analysis) throw new Error(`No game ${id}`);
  const [replay, levels] = [replayOf(game), levelsIn(game)];
  const level = (levels.white + levels.black) / 2;
  return pliesOf(moves).map((ply) => {
    const [score, before] = [analysis.positions[ply]?.score, moves.before(ply)];
    if (!score) return 0;
    const forecast = new Forecast(weights, replay, ply, { score });
    const further = SIZES.map((size, step) =>
      lossBetween(cappedCp({ cp: before - (SIZES[step - 1] ?? 0) }), before - size),
    );
    const lossBy = (move: number) =>
      ERROR_LABELS.reduce((sum, label, step) => sum + forecast.riskOf(move, label, level) * at(further, step), 0);
    return forecast
      .blindChancesAt(level)
      .reduce((sum, chance, move) => (chance < LEAST_CHANCE ? sum : sum + chance * lossBy(move)), 0);
  });
}

const ALLOWANCES: Record<string, (game: HistoryGame, moves: DigestMoves) => number[]> = {
  // The opponents still set the height for each skill and band of the score.
  none: (_, moves) => pliesOf(moves).map(() => 0.03),
  'the score': (_, moves) =>
    pliesOf(moves).map((ply) => {
      const { lost = 0, moves: count = 1 } = cells.get(cellOf(moves, ply)) ?? {};
      return lost / count;
    }),
  'the signs, as shipped': (_, moves) => pliesOf(moves).map((ply) => moves.usualLoss(ply)),
  'the network': byNetwork,
};

function withAllowance(history: History, usualIn: (typeof ALLOWANCES)[string]): History {
  const changed = history.games.map((game) => {
    const moves = game.moves.slice();
    for (const [ply, usual] of usualIn(game, new DigestMoves(game.moves, 'centipawn')).entries())
      moves[offset(ply, OFFSETS.usualLoss)] = storedUsualLoss(usual);
    return { ...game, moves };
  });
  return { ...history, games: changed };
}

/** In points: the spread of one skill's gain in one game. The intervals are in proportion to it. */
function noiseIn(all: readonly History[]): number {
  const variances = all.flatMap((history) => {
    const played = playedIn(history, new Lists());
    const { whole, games } = tally(played, new Standard(played), []);
    return BOARD_SKILLS.map((skill) => whole[skill].variance / games);
  });
  return Math.sqrt(mean(variances) ?? 0);
}

console.log(
  `${histories.length} players, with ${mean(histories.map((each) => each.games.length))?.toFixed(0)} games each.`,
);
for (const [name, usualIn] of Object.entries(ALLOWANCES)) {
  const allowed = histories.map((history) => withAllowance(history, usualIn));
  const halves = allowed.map((history) => halvesOf(history).map((half) => profileIn(history, half).skills));
  const figures = SKILL_IDS.map((id, skill) => {
    const pairs = halves.map((both) => both.map((skills) => at(skills, skill).rating));
    return `${id} ${correlation(pairs).toFixed(2)}`;
  });
  console.log(`${name}: ${figures.join(', ')}; a game's noise ${noiseIn(allowed).toFixed(3)}`);
}
