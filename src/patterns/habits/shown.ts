import type { AnalysedGame } from '../../chess/evaluation.ts';
import { numbered } from '../../chess/notation.ts';
import { openingAt } from '../../chess/opening.ts';
import { afterMove, moveOf, startPosition } from '../../chess/position.ts';
import { capitalise, count, dateInWords, figure, times } from '../../wording.ts';
import { withArticle } from '../kinds/opening.ts';
import type { Person } from '../person.ts';
import { type ShownMove, showMove } from '../positions.ts';
import type { Repeated, SurveyedHabit, SurveyedRepeat } from './habits.ts';

interface Shown extends ShownMove {
  /** The name of the book gambit that the move offers, if it does. */
  gambit: string | null;
}

export interface Repeat extends SurveyedRepeat, Shown {}

export interface Habit extends Omit<SurveyedHabit, 'sequel'>, Shown {
  /** "4.Ng5 as White". */
  title: string;
  summary: string;
  sequel: ShownMove | null;
}

function gambitOffered({ fen, uci }: ShownMove): string | null {
  const before = startPosition(fen);
  const name = openingAt(afterMove(before, moveOf(uci)))?.name;
  const line = name?.split(/[:,] /).at(-1) ?? '';
  return name && /gambit$/i.test(line) ? name : null;
}

export function showRepeat(analysed: AnalysedGame, repeat: SurveyedRepeat): Repeat {
  const shown = showMove(analysed, repeat);
  return { ...shown, ...repeat, gambit: gambitOffered(shown) };
}

export const habitTitle = (move: ShownMove): string => `${numbered(move, move.san)} as ${capitalise(move.color)}`;

/** A few words for a board's caption. */
export function stateInWords({ state, lastPlayed }: Pick<Repeated, 'state' | 'lastPlayed'>): string {
  const date = lastPlayed && dateInWords(lastPlayed);
  if (state === 'current') return date ? `Last played ${date}` : 'Still played';
  if (state === 'fixed') return date ? `Fixed: last played ${date}` : 'Fixed';
  return date ? `Has not come up since ${date}` : 'No longer comes up';
}

function sinceThen({ metSince, rightSince }: Repeated, { you }: Person): string {
  if (metSince === 0) return '';
  const met = ` The position has come up ${times(metSince)} since`;
  if (rightSince === 0) return `${met}, and ${you} chose another move, though not the best.`;
  return `${met}, and ${you} played it well${rightSince < metSince ? ` ${times(rightSince)}` : metSince > 1 ? ' each time' : ''}.`;
}

function summaryOf(habit: SurveyedHabit, move: ShownMove, sequel: ShownMove | null, person: Person): string {
  const { you, You, own, have } = person;
  const { state, openings, lastPlayed, gamesUntil, gamesSince } = habit;
  const name = `${numbered(move, move.san)}${sequel ? ` (and then ${sequel.san})` : ''}`;
  const as = `as ${capitalise(move.color)}`;
  const only = openings.length === 1 && openings[0];
  const where = only ? `, in ${withArticle(only)}` : openings.length > 1 ? `, across ${openings.length} openings` : '';
  const date = lastPlayed && dateInWords(lastPlayed);
  if (state === 'current') {
    const last =
      gamesSince === 0 ? `in ${own} last such game` : date ? `on ${date}` : `${count(gamesSince, 'game')} ${as} ago`;
    return `${You} ${have} gone wrong with ${name} ${as} in ${count(habit.times, 'game')}${where}, most recently ${last}.${sinceThen(habit, person)}`;
  }
  const record = `${you} went wrong with it in ${figure(habit.times)} of ${count(gamesUntil, 'game')} ${as}${date ? ` up to ${date}` : ''}`;
  const since = gamesSince === 1 ? 'not in the one since' : `in none of the ${figure(gamesSince)} since`;
  const verdict = habit.isBeaten ? `is behind ${you}` : state === 'fixed' ? 'looks fixed' : 'has stopped coming up';
  return `${name}${only ? ` in ${withArticle(only)}` : ''} ${verdict}: ${record}, and ${since}.${sinceThen(habit, person)}`;
}

export function showHabit(
  analysed: AnalysedGame,
  habit: SurveyedHabit,
  sequel: ShownMove | null,
  person: Person,
): Habit {
  const shown = showMove(analysed, habit);
  const summary = summaryOf(habit, shown, sequel, person);
  return { ...shown, ...habit, sequel, gambit: gambitOffered(shown), title: habitTitle(shown), summary };
}
