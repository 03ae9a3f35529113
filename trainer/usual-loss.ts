// Fits what people lose in a position to the rapid games, and writes `src/human/usual-loss.json`.

import { writeFileSync } from 'node:fs';
import { analysisFromEvals } from '../src/analysis/file-evals.ts';
import { at } from '../src/at.ts';
import { cappedCp } from '../src/chess/score.ts';
import { expectedResult, USUAL_SLOPE } from '../src/grading/expected-result.ts';
import { replayOf, stepAt } from '../src/grading/steps.ts';
import { ratingIn, USUAL_LEVEL } from '../src/human/level.ts';
import { BOARD_SKILLS, type BoardSkill, SITUATIONS, sizeUp } from '../src/human/situation.ts';
import { byText } from '../src/wording.ts';
import { rapidGames } from './population.ts';

const ROUNDS = 15;
/** In points lost. It draws the factor of a rare value towards 1. */
const PRIOR = 0.5;

interface Cell {
  factor: number;
  lost: number;
  expected: number;
}

const cellsBySign = new Map<string, Map<string, Cell>>();
const moves: { cells: Cell[]; skill: BoardSkill; hundreds: number; loss: number; usual: number }[] = [];

function cellOf([sign, value]: [string, string]): Cell {
  const cells = cellsBySign.get(sign) ?? new Map<string, Cell>();
  const cell = cells.get(value) ?? { factor: 1, lost: 0, expected: 0 };
  cellsBySign.set(sign, cells.set(value, cell));
  return cell;
}

for (const game of await rapidGames()) {
  const [analysis, replay] = [analysisFromEvals(game), replayOf(game)];
  if (!analysis) continue;
  const steps = game.moves.map((_, ply) => stepAt(replay, analysis.positions, ply));
  for (const [ply, { color, before, after }] of steps.entries()) {
    const { situation, signs } = sizeUp(replay, steps, ply);
    const loss = expectedResult(cappedCp(before), USUAL_SLOPE) - expectedResult(cappedCp(after), USUAL_SLOPE);
    const hundreds = ((ratingIn(game, color) ?? USUAL_LEVEL) - USUAL_LEVEL) / 100;
    const cells = Object.entries(signs).map(cellOf);
    moves.push({ cells, skill: SITUATIONS[situation], hundreds, loss: Math.max(0, loss), usual: 0 });
  }
}

const mean = moves.reduce((sum, { loss }) => sum + loss, 0) / moves.length;
for (const move of moves) move.usual = mean;

// Iterative proportional fitting: one sign after another, each value's moves are scaled to what they really lost.
for (let round = 0; round < ROUNDS; round++)
  for (const [sign, cells] of [...cellsBySign.values()].entries()) {
    for (const cell of cells.values()) cell.lost = cell.expected = PRIOR;
    for (const move of moves) {
      const cell = at(move.cells, sign);
      move.usual /= cell.factor;
      cell.lost += move.loss;
      cell.expected += move.usual;
    }
    for (const cell of cells.values()) cell.factor = cell.lost / cell.expected;
    for (const move of moves) move.usual *= at(move.cells, sign).factor;
  }

/** A Poisson regression on the rating, by Newton's method. */
function for100Points(skill: BoardSkill): number {
  const its = moves.filter((move) => move.skill === skill);
  const meanOf = (weight: (move: (typeof moves)[number]) => number, power: number) =>
    its.reduce((sum, move) => sum + weight(move) * move.hundreds ** power, 0) /
    its.reduce((sum, move) => sum + weight(move), 0);
  let slope = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const [centre = 0, square = 0] = [1, 2].map((power) =>
      meanOf(({ usual, hundreds }) => usual * Math.exp(slope * hundreds), power),
    );
    slope += (meanOf(({ loss }) => loss, 1) - centre) / (square - centre ** 2);
  }
  return Math.exp(slope);
}

const rounded = (value: number): number => Number(value.toPrecision(3));
const factorsOf = (cells: Map<string, Cell>) =>
  Object.fromEntries(
    [...cells].sort(([a], [b]) => byText(a, b)).map(([value, { factor }]) => [value, rounded(factor)]),
  );

const table = {
  mean: rounded(mean),
  for100Points: Object.fromEntries(BOARD_SKILLS.map((skill) => [skill, rounded(for100Points(skill))])),
  factors: Object.fromEntries([...cellsBySign].map(([sign, cells]) => [sign, factorsOf(cells)])),
};
writeFileSync(new URL('../src/human/usual-loss.json', import.meta.url), `${JSON.stringify(table, null, 2)}\n`);
console.log(`Fitted to ${moves.length} moves.`);
