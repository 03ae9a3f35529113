import { at } from '../../at.ts';
import { count, dateInWords, figure, times } from '../../wording.ts';
import { isTopic } from '../costs/catalogue.ts';
import { errorsIn } from '../finding-errors.ts';
import { forEachOwnMove } from '../habits/error-groups.ts';
import { keyInId, type TracedHabit } from '../habits/habits.ts';
import type { Counted } from '../lists.ts';
import { dayOf, type Played } from '../played.ts';
import type { MoveRef } from '../positions.ts';
import type { SetGoal } from './aim.ts';
import { gradingKind, type Measure, measureOf, playingKind, type Reading, readingOf } from './measures.ts';
import { BASELINE_GAMES, type Judgement, judge, LEAST_EARLIER_GAMES, type Verdict } from './verdict.ts';

export interface Stretch extends Counted {
  games: number;
  /** Null for what is counted game by game. */
  moves: number | null;
}

export interface Goal extends SetGoal, Pick<Judgement, 'verdict' | 'gamesNeeded'> {
  summary: string;
  before: Stretch;
  since: Stretch;
}

export const VERDICT_WORDS: Record<Verdict, string> = {
  better: 'Better',
  worse: 'Worse',
  noChange: 'No change to speak of',
  tooEarly: 'Too early to say',
};

/** Takes a habit's id, which any of its lines may have given. */
function habitMeasure(key: number, { history }: Played, habits: readonly TracedHabit[]): Measure {
  const hasKey = ({ errors }: TracedHabit['repeats'][number]) =>
    errors.some(({ moves, ply }) => moves.key(ply) === key);
  const errors = new Map<number, MoveRef>(
    habits.find(({ repeats }) => repeats.some(hasKey))?.errors.map((error) => [error.game, error]),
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

function rateInWords({ count: cases, games, moves }: Stretch, unit: Measure['unit']): string {
  if (moves === null) return `${cases === 0 ? 'none' : figure(cases)} of ${count(games, 'game')}`;
  if (cases === 0) return `never in ${count(games, 'game')}`;
  return `${times(cases)} in ${count(games, 'game')}, or once in ${count(Math.round(moves / cases), unit)}`;
}

function summaryOf(
  { setOn, before, since }: Pick<Goal, 'setOn' | 'before' | 'since'>,
  unit: Measure['unit'],
  judged: Judgement,
): string {
  const { verdict, gamesNeeded, notCompared, couldShowHalving } = judged;
  const day = dateInWords(setOn);
  if (before.games < LEAST_EARLIER_GAMES)
    return `There are too few games for it up to ${day} to compare with. Set the goal again after a few more.`;
  const counts =
    since.games === 0
      ? `Up to ${day}: ${rateInWords(before, unit)}. The games after that day will judge it.`
      : `Up to ${day}: ${rateInWords(before, unit)}. Since then: ${rateInWords(since, unit)}.`;
  const sentences = [
    counts,
    verdict === 'better' && 'That is more than luck.',
    verdict === 'worse' && 'That is more than bad luck, so it is worth another look.',
    verdict === 'noChange' && 'Any difference could still be luck.',
    gamesNeeded && `It takes about ${count(gamesNeeded, since.games > 0 ? 'more game' : 'game')} to tell.`,
    verdict === 'noChange' && !couldShowHalving && 'It happened too seldom before for any but a large change to show.',
    notCompared > 0 &&
      `${count(notCompared, 'later game')} did not count: no earlier one had the same time control, strength of opponent and depth of analysis.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Takes all of a player's games: a filter would choose the evidence. */
export function judgeGoal(goal: SetGoal, played: Played, habits: readonly TracedHabit[]): Goal {
  const { own, lists } = played;
  const measure = measureFor(goal.id, played, habits);
  const isLater = (index: number) => (dayOf(at(own, index).game) ?? '') > goal.setOn;
  const indexes = [...own.keys()];
  const earlier = readingOf(
    measure,
    own,
    indexes.filter((index) => !isLater(index) && measure.exposureOf(at(own, index), index) > 0).slice(-BASELINE_GAMES),
  );
  const later = readingOf(measure, own, indexes.filter(isLater));
  const stretchOf = ({ cases, exposure, games }: Reading, name: string, when: string): Stretch => ({
    ...lists.count(`goal/${goal.id}/${name}`, `${goal.title}: ${when} ${dateInWords(goal.setOn)}`, cases),
    games: games.length,
    moves: measure.unit === 'game' ? null : exposure,
  });
  const [before, since] = [stretchOf(earlier, 'before', 'up to'), stretchOf(later, 'since', 'after')];
  const judged = judge(earlier.games, later.games);
  const { verdict, gamesNeeded } = judged;
  return {
    ...goal,
    verdict,
    gamesNeeded,
    summary: summaryOf({ ...goal, before, since }, measure.unit, judged),
    before,
    since,
  };
}
