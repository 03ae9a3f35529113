import { at } from '../../at.ts';
import { count, dateInWords, figure, times } from '../../wording.ts';
import { isTopic } from '../costs/catalogue.ts';
import { errorsIn } from '../finding-errors.ts';
import { forEachOwnMove } from '../habits/error-groups.ts';
import { hasLine, keyInId, type TracedHabit } from '../habits/trace.ts';
import type { Counted } from '../lists.ts';
import { dayOf, type Played } from '../played.ts';
import type { MoveRef } from '../positions.ts';
import type { SetGoal } from './aim.ts';
import { gradingKind, type Measure, measureOf, playingKind, type Reading, readingOf } from './measures.ts';
import { BASELINE_GAMES, type Judgement, judge, LEAST_EARLIER_GAMES, type Verdict } from './verdict.ts';

export interface Stretch extends Counted {
  games: number;
  /** The undecided ones. Null for what is counted game by game. */
  moves: number | null;
}

export interface Goal extends SetGoal, Pick<Judgement, 'verdict' | 'gamesNeeded'> {
  /** The counts, and then the comment. */
  summary: string;
  comment: string;
  unit: Measure['unit'];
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
function rateInWords({ count: cases, games, moves }: Stretch, unit: Measure['unit']): string {
  const among = `${count(games, 'game')}${unit === 'endgame move' ? ' with an endgame' : ''}`;
  if (moves === null) return `${cases === 0 ? 'none' : figure(cases)} of ${among}`;
  return cases === 0 ? `never in ${among}` : `${times(cases)} in ${among}, or ${perGame(cases, games)}`;
}

export const perGame = (cases: number, games: number): string =>
  2 * cases >= games
    ? `${(cases / games).toFixed(1)} a game`
    : `once in ${(games / cases).toFixed(games < 10 * cases ? 1 : 0)} games`;

/** Of the later games. Fewer than this that cannot be compared change nothing. */
const WORTH_TELLING = 0.05;

function commentOn({ verdict, gamesNeeded, notCompared, couldShowHalving }: Judgement, laterGames: number): string {
  const sentences = [
    verdict === 'better' && 'That is more than luck.',
    verdict === 'worse' && 'That is more than bad luck, so it is worth another look.',
    verdict === 'noChange' && 'Any difference could still be luck.',
    verdict === 'noChange' && !couldShowHalving && 'It happened too seldom before for any but a large change to show.',
    gamesNeeded &&
      `It may take ${count(gamesNeeded, laterGames > 0 ? 'more game' : 'game')} to tell. A big change shows sooner.`,
    notCompared > WORTH_TELLING * laterGames &&
      `${count(notCompared, 'later game')} did not count: no earlier one had the same time control, strength of opponent and depth of analysis.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

const NO_BASELINE =
  'There are too few earlier games to compare with. Remove the goal, and set it again after a few more.';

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
  const hasBaseline = before.games >= LEAST_EARLIER_GAMES;
  const comment = hasBaseline ? commentOn(judged, since.games) : NO_BASELINE;
  const counts = [
    before.games > 0 && `Up to ${dateInWords(goal.setOn)}: ${rateInWords(before, measure.unit)}.`,
    since.games > 0 ? `Since then: ${rateInWords(since, measure.unit)}.` : 'No later game counts yet.',
  ];
  return {
    ...goal,
    verdict: judged.verdict,
    gamesNeeded: hasBaseline ? judged.gamesNeeded : null,
    summary: [...counts, comment].filter(Boolean).join(' '),
    comment,
    unit: measure.unit,
    before,
    since,
  };
}
