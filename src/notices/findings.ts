import { capitalise, clipped, count, figure, listOf, percent, plural, withoutControls } from '../wording.ts';
import { failure, note } from './words.ts';

const LONGEST_NAME = 60;

export const FINDINGS_NOTICES = {
  notAnalysedYet: ({ games }: { games: number }) => note(`Left out: ${count(games, 'game')} not analysed yet.`),
  computersLeftOut: ({ games }: { games: number }) =>
    note(`Left out: ${count(games, 'game')} against computers.`, 'Set `computers` to "include" to count such games.'),
  onlyComputerGames: ({ name }: { name: string }) =>
    failure(
      'input',
      `All of these games of ${name} are against computers, and those do not count by themselves.`,
      'Set `computers` to "include" to count them.',
    ),
  otherEvaluator: ({ games, evaluator }: { games: number; evaluator: string }) =>
    note(`Left out: ${count(games, 'game')} not scored by ${evaluator}, since evaluators differ in scale.`),
  regrading: ({ games }: { games: number }) =>
    note(`Bringing ${count(games, 'game')} up to date with this version's rules. Their scores are kept.`),
  withoutReasons: ({ games }: { games: number }) =>
    note(
      `The engine has not yet been asked why the errors of ${count(games, 'game')} were errors, so fewer of them have a cause.`,
    ),
  beforeCalibration: ({ games }: { games: number }) =>
    note(
      `Accuracy is about a point too high in ${count(games, 'game')} that an earlier version of Pawnprint analysed at quick effort.`,
    ),
  unfinishedGames: ({ games }: { games: number }) => note(`Left out: ${count(games, 'game')} with no result.`),
  targetWithoutRating: () =>
    failure('input', 'These games have no rating to hold a target against.', 'Leave the target out.'),
  badTarget: ({ target, rating, most }: { target: number; rating: number; most: number }) =>
    failure(
      'input',
      `A target of ${target} does not suit a rating of ${rating}.`,
      `Give a whole number from ${rating + 1} to ${rating + most}.`,
    ),
  noSuchList: () =>
    failure(
      'notFound',
      'There is no such list among these games. They may have changed since it was counted.',
      'Go back and open it again.',
    ),
  noSuchAim: ({ id }: { id: string }) =>
    failure(
      'notFound',
      `"${id}" is no skill or cause, and none of this player's habits or findings.`,
      'Choose from those that are listed.',
    ),
  notADay: ({ text }: { text: string }) => failure('input', `"${text}" is not a day.`, 'Give one as 2025-03-31.'),
  dayToCome: ({ day }: { day: string }) =>
    failure('input', `${day} is still to come.`, 'Give today or an earlier day.'),
  goalAlreadySet: ({ id, day }: { id: string; day: string }) =>
    note(`"${id}" has been a goal since ${day}, and keeps that day.`, 'To start it afresh, remove it first.'),
  noSuchGoal: ({ id }: { id: string }) =>
    failure('notFound', `"${id}" is not one of this player's goals.`, 'See which are.'),
  nothingToPropose: ({ least }: { least: number }) =>
    failure(
      'input',
      `There is no goal to propose: there are three already, fewer than ${least} analysed games, or too few errors.`,
      'Name a goal yourself.',
    ),
  findingsCapped: ({ most }: { most: number }) =>
    note(`The search stops at the ${most} surest weaknesses, and as many strengths. Filters can show others.`),
  unevenOpponents: ({ whose, gap }: { whose: string; gap: number }) =>
    note(
      `${whose} opponents are rated ${figure(Math.abs(gap))} points ${gap > 0 ? 'higher' : 'lower'} on average. Players who are that much ${gap > 0 ? 'stronger' : 'weaker'} go wrong in other places, and a comparison with them may show no more than that.`,
    ),
  oneOpening: ({ name }: { name: string }) =>
    note(
      `The filters keep only games in "${clipped(withoutControls(name), LONGEST_NAME)}". With no other opening to compare, this one cannot stand out as a whole.`,
      'Clear that filter to test it.',
    ),
  oneColor: ({ color }: { color: string }) =>
    note(
      `The filters keep only games as ${capitalise(color)}. With the other colour not there to compare, playing ${capitalise(color)} cannot stand out, and a difference from the opponents may be one between the colours.`,
      'Clear that filter to test it.',
    ),
  oneSpeed: ({ speed }: { speed: string }) =>
    note(
      `The filters keep only games of one speed, ${speed}. With no other speed to compare it with, it cannot stand out.`,
      'Clear that filter to test it.',
    ),
  oneResult: ({ result }: { result: string }) =>
    note(
      `The filters keep only ${plural(result)}, so what sets them apart from other games cannot stand out. Errors decide results, so what does stand out may come from choosing games that way.`,
      'Clear that filter for a fair comparison.',
    ),
  decidedMoves: ({ decided, moves }: { decided: number; moves: number }) =>
    note(
      `Rates leave out ${count(decided, 'move')} (${percent(decided / moves)}) made when the game was already decided.`,
    ),
  mixedEfforts: ({ efforts, isOnOneScale }: { efforts: readonly string[]; isOnOneScale: boolean }) =>
    note(
      `Games were analysed at ${listOf(efforts)} effort. ${
        isOnOneScale
          ? 'Scores are adjusted for the effort, so accuracies can be compared.'
          : "Findings allow for that; tables and the trend do not, so read them beside the opponents' rates."
      }`,
    ),
};
