import { count, listOf, percent } from '../wording.ts';
import { note } from './words.ts';

export const FINDINGS_NOTICES = {
  notAnalysedYet: ({ games }: { games: number }) => note(`Left out: ${count(games, 'game')} not analysed yet.`),
  otherEvaluator: ({ games, evaluator }: { games: number; evaluator: string }) =>
    note(`Left out: ${count(games, 'game')} not scored by ${evaluator}, since evaluators differ in scale.`),
  findingsCapped: ({ most }: { most: number }) =>
    note(`The search stops at the ${most} surest weaknesses, and as many strengths. Filters can show others.`),
  decidedMoves: ({ decided, moves }: { decided: number; moves: number }) =>
    note(
      `Rates leave out ${count(decided, 'move')} (${percent(decided / moves)}) made when the game was already decided.`,
    ),
  mixedEfforts: ({ efforts }: { efforts: readonly string[] }) =>
    note(
      `Games were analysed at ${listOf(efforts)} effort. Findings allow for that; tables and the trend do not, so read them beside the opponents' rates.`,
    ),
};
