import { count, listOf, percent } from '../wording.ts';
import { failure, note } from './words.ts';

export const FINDINGS_NOTICES = {
  notAnalysedYet: ({ games }: { games: number }) => note(`Left out: ${count(games, 'game')} not analysed yet.`),
  otherEvaluator: ({ games, evaluator }: { games: number; evaluator: string }) =>
    note(`Left out: ${count(games, 'game')} not scored by ${evaluator}, since evaluators differ in scale.`),
  regrading: ({ games }: { games: number }) =>
    note(`Bringing ${count(games, 'game')} up to date with this version's rules. Their scores are kept.`),
  withoutReasons: ({ games }: { games: number }) =>
    note(
      `The engine has not yet been asked why the errors of ${count(games, 'game')} were errors, so fewer of them have a cause.`,
    ),
  noSuchList: () =>
    failure(
      'notFound',
      'This list is no longer there, since the games behind it have changed.',
      'Go back and open it again.',
    ),
  noSuchAim: ({ id }: { id: string }) =>
    failure(
      'notFound',
      `"${id}" is no cause, and none of this player's habits or findings.`,
      'Choose from those that are listed.',
    ),
  notADay: ({ text }: { text: string }) => failure('input', `"${text}" is not a day.`, 'Give one as 2025-03-31.'),
  dayToCome: ({ day }: { day: string }) =>
    failure('input', `${day} is still to come, in UTC.`, 'Give today or an earlier day.'),
  goalAlreadySet: ({ id, day }: { id: string; day: string }) =>
    note(`"${id}" has been a goal since ${day}, and keeps that day.`, 'To start it afresh, remove it first.'),
  noSuchGoal: ({ id }: { id: string }) =>
    failure('notFound', `"${id}" is not one of this player's goals.`, 'See which are.'),
  nothingToPropose: ({ least }: { least: number }) =>
    failure(
      'input',
      `There is no goal to propose: there are three already, fewer than ${least} analysed games, or too few losses.`,
      'Name a goal yourself.',
    ),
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
