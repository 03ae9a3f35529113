import { at } from '../at.ts';
import { dayOf } from '../day.ts';
import { isTopic } from '../history/causes.ts';
import type { Counted, MoveRef } from '../history/lists.ts';
import type { Played } from '../history/sides.ts';
import { forEachOwnMove } from '../openings/habits/error-groups.ts';
import { hasLine, keyInId, type TracedHabit } from '../openings/habits/trace.ts';
import { errorsIn } from '../patterns/findings/slices.ts';
import { byCount, count, dateInWords, figure, times } from '../wording.ts';
import { type Aim, aimOf, type SetGoal } from './aims.ts';
import {
  BASELINE_GAMES,
  type GoalJudgement,
  type GoalVerdict,
  judgeChange,
  LEAST_EARLIER_GAMES,
  LEAST_LATER_GAMES,
} from './change.ts';
import {
  gradingKind,
  type Measure,
  type Measurement,
  measurementOf,
  measureOf,
  playingKind,
  skillMeasure,
} from './measures.ts';
import type { Profile } from './profile/profile.ts';
import { isBoardSkill } from './profile/skills.ts';

export interface Stretch extends Counted {
  games: number;
  /** Those in which it could have happened. Null for what is counted game by game. */
  moves: number | null;
  /** Games that are not analysed yet, and so not among the others. */
  waiting: number;
}

export interface Goal extends SetGoal, Aim, Pick<GoalJudgement, 'verdict'> {
  /** While it is too early: an estimate of the further games of all kinds that would show a large fall. */
  gamesNeeded: number | null;
  /** The counts, and then the comment. */
  summary: string;
  comment: string;
  unit: Measure['unit'];
  before: Stretch;
  since: Stretch;
}

export const VERDICT_WORDS: Record<GoalVerdict, string> = {
  better: 'Better',
  worse: 'Worse',
  noChange: 'No clear change',
  tooEarly: 'Too early to say',
};

/** Takes a habit's id, which any of its lines may have given. */
function habitMeasure(key: number, { history }: Played, habits: readonly TracedHabit[]): Measure {
  const errors = new Map<number, MoveRef>(
    habits.find((habit) => hasLine(habit, key))?.errors.map((error) => [error.game, error]),
  );
  // A deeper analysis may have cleared the move, and the player may still want to stop playing it.
  forEachOwnMove(history, (moves, ply, game) => {
    if (moves.key(ply) === key) errors.set(game, { gameId: at(history.games, game).id, ply });
  });
  const colors = new Set([...errors.keys()].map((game) => history.games[game]?.color));
  return {
    unit: 'game',
    casesIn: (_, index) => [errors.get(index) ?? []].flat(),
    exposureOf: ({ color }) => Number(colors.has(color)),
    kindOf: playingKind,
  };
}

function measureFor(id: string, played: Played, habits: readonly TracedHabit[]): Measure {
  if (isTopic(id)) return measureOf(id);
  if (isBoardSkill(id)) return skillMeasure(id);
  const key = keyInId(id);
  if (key !== undefined) return habitMeasure(key, played, habits);
  const errors = errorsIn(played.history, id);
  return {
    unit: 'move',
    casesIn: (_, index) => errors.get(index)?.cases ?? [],
    exposureOf: (_, index) => errors.get(index)?.exposure ?? 0,
    kindOf: gradingKind,
  };
}

/** As the player could count it. The test goes by moves, which allows for the length of the games. */
export function rateInWords(
  { count: cases, games, moves }: Pick<Stretch, 'count' | 'games' | 'moves'>,
  unit: Measure['unit'],
): string {
  const among = `${games === 1 ? 'the only game' : count(games, 'game')}${unit === 'endgame move' ? ' with an endgame' : ''}`;
  if (games === 1) return `${cases === 0 ? 'not' : times(cases)} in ${among}`;
  if (moves === null) return `${cases === 0 ? 'none' : cases === games ? 'all' : figure(cases)} of ${among}`;
  // With one case, the count is already the rate.
  return `${times(cases)} in ${among}${cases > 1 ? `, or ${perGame(cases, games)}` : ''}`;
}

/** "once in 6 games", "about twice a game", "1.4 times a game". */
export function perGame(cases: number, games: number): string {
  const isFrequent = cases / games >= 0.55;
  const exact = isFrequent ? cases / games : games / cases;
  const rounded = Number(exact.toFixed(exact < 10 ? 1 : 0));
  const about = Number.isInteger(rounded) && rounded !== exact ? 'about ' : '';
  return isFrequent ? `${about}${times(rounded)} a game` : `${about}once in ${figure(rounded)} games`;
}

/** Of the later games. Fewer than this that cannot be compared change nothing. */
const WORTH_TELLING = 0.05;

/** Of the games up to the goal, those that could have shown what it is about. */
interface Share {
  telling: number;
  all: number;
}

/** Above this, the other games hardly lengthen the wait. */
const NEARLY_ALL = 0.9;

const isRare = ({ telling, all }: Share): boolean => telling < NEARLY_ALL * all;

/** A goal about one opening is judged on the games in it, and the player has to play all the others too. */
const inAllGames = (games: number, share: Share): number =>
  isRare(share) ? Number(Math.ceil((games * share.all) / share.telling).toPrecision(2)) : games;

function waitInWords(games: number, share: Share, laterGames: number, canShowSooner: boolean): string {
  const why = isRare(share)
    ? `, since only ${figure(share.telling)} of the ${figure(share.all)} before could show it`
    : '';
  const sooner = canShowSooner ? ' A big change shows sooner.' : '';
  return `It may take ${count(games, laterGames > 0 ? 'more game' : 'game')} to tell${why}.${sooner}`;
}

function commentOn(
  { verdict, gamesNeeded, notCompared, couldShowFall }: GoalJudgement,
  share: Share,
  laterGames: number,
  earlierCases: number,
): string {
  // No change shows before the least number of games, however big it is.
  const canShowSooner = (gamesNeeded ?? 0) > Math.max(1, LEAST_LATER_GAMES - (laterGames - notCompared));
  const cannotFall = earlierCases === 0 && verdict !== 'worse';
  const sentences = [
    cannotFall && 'It did not happen in the earlier games, so the aim is to keep it that way.',
    verdict === 'better' && 'That is more than luck.',
    verdict === 'worse' && 'That is more than bad luck, so it is worth another look.',
    verdict === 'noChange' && 'Any difference could still be luck.',
    verdict === 'noChange' &&
      !couldShowFall &&
      !cannotFall &&
      'Over this many games, luck moves the count so much that it could hide real progress.',
    gamesNeeded && !cannotFall && waitInWords(inAllGames(gamesNeeded, share), share, laterGames, canShowSooner),
    notCompared > WORTH_TELLING * laterGames &&
      `${count(notCompared, 'later game')} did not count: no earlier one had the same time control, strength of opponent and depth of analysis.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

const NO_BASELINE =
  'There are too few earlier games to compare with. Remove the goal, and set it again after a few more.';

const waitingInWords = (games: number, when: 'earlier' | 'later'): string =>
  `${count(games, `${when} game`)} ${byCount(games, 'is', 'are')} waiting to be analysed.`;

/** Takes all of a player's games: a filter would choose the evidence. */
export function judgeGoal(set: SetGoal, played: Played, habits: readonly TracedHabit[], profile: () => Profile): Goal {
  const [{ own, lists, history }, goal] = [played, { ...set, ...aimOf(set, profile) }];
  const measure = measureFor(goal.id, played, habits);
  const isLater = (playedAt: string | null) => dayOf(playedAt ?? '') > goal.setOn;
  const [upTo, after]: [number[], number[]] = [[], []];
  for (const [index, { game }] of own.entries()) (isLater(game.playedAt) ? after : upTo).push(index);
  const telling = upTo.filter((index) => measure.exposureOf(at(own, index), index) > 0);
  const baseline = telling.slice(-BASELINE_GAMES);
  const lastDropped = telling.at(-BASELINE_GAMES - 1) ?? -1;
  const share = { telling: baseline.length, all: upTo.filter((index) => index > lastDropped).length };
  const [earlier, later] = [measurementOf(measure, own, baseline), measurementOf(measure, own, after)];
  const waitingLater = history.waiting.filter(isLater).length;
  const stretchOf = (
    { cases, exposure, games }: Measurement,
    name: string,
    when: string,
    waiting: number,
  ): Stretch => ({
    ...lists.count(`goal/${goal.id}/${name}`, `${goal.title}: ${when} ${dateInWords(goal.setOn)}`, cases),
    games: games.length,
    moves: measure.unit === 'game' ? null : exposure,
    waiting,
  });
  const before = stretchOf(earlier, 'before', 'up to', history.waiting.length - waitingLater);
  const since = stretchOf(later, 'since', 'after', waitingLater);
  const judged = judgeChange(earlier.games, later.games, measure.fall);
  const hasBaseline = before.games >= LEAST_EARLIER_GAMES;
  const withoutBaseline = before.waiting > 0 ? waitingInWords(before.waiting, 'earlier') : NO_BASELINE;
  const comment = [
    since.waiting > 0 && waitingInWords(since.waiting, 'later'),
    hasBaseline ? commentOn(judged, share, since.games, before.count) : withoutBaseline,
  ]
    .filter(Boolean)
    .join(' ');
  const counts = [
    before.games > 0 && `Up to ${dateInWords(goal.setOn)}: ${rateInWords(before, measure.unit)}.`,
    since.games > 0
      ? `Since then: ${rateInWords(since, measure.unit)}.`
      : since.waiting === 0 && 'No later game counts yet.',
  ];
  return {
    ...goal,
    verdict: judged.verdict,
    gamesNeeded: hasBaseline && judged.gamesNeeded ? inAllGames(judged.gamesNeeded, share) : null,
    summary: [...counts, comment].filter(Boolean).join(' '),
    comment,
    unit: measure.unit,
    before,
    since,
  };
}
