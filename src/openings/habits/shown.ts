import type { AnalysedGame } from '../../chess/evaluation.ts';
import { numbered, numberedLine, sanLine, turnOf } from '../../chess/notation.ts';
import { gambitAt } from '../../chess/opening.ts';
import { afterMove, moveOf, positionAt, startPosition } from '../../chess/position.ts';
import type { Person } from '../../explain/person.ts';
import { type ShownMove, showMove } from '../../history/moments.ts';
import { capitalise, count, dateInWords, figure, times, withArticle } from '../../wording.ts';
import type { SurveyedHabit, SurveyedRepeat } from './habits.ts';

interface Shown extends ShownMove {
  /** The name of the book gambit that the move belongs to, if it does. */
  gambit: string | null;
}

export interface Repeat extends SurveyedRepeat, Shown {}

/** What tells a habit from every other. Moves are in SAN. */
export interface HabitName {
  /** With its number, unless it is played in several positions. */
  move: string;
  isInSeveral?: boolean;
  /** The moves that lead to it, if they are few; or else its opening. */
  way?: string;
  opening?: string;
}

export interface Habit extends Omit<SurveyedHabit, 'sequel'>, Shown {
  naming: HabitName;
  /** Inside a sentence, and as a heading. */
  name: string;
  title: string;
  summary: string;
  sequel: ShownMove | null;
}

const gambitOffered = ({ fen, uci }: ShownMove): string | null => gambitAt(afterMove(startPosition(fen), moveOf(uci)));

export function showRepeat(analysed: AnalysedGame, repeat: SurveyedRepeat): Repeat {
  const shown = showMove(analysed, repeat);
  return { ...shown, ...repeat, gambit: gambitOffered(shown) };
}

/** In plies. A longer way to a position is told by its opening's name. */
const LONGEST_WAY = 8;

function namingOf({ game }: AnalysedGame, { positions, opening }: SurveyedHabit, shown: ShownMove): HabitName {
  if (positions > 1) return { move: `${shown.color === 'white' ? '' : '...'}${shown.san}`, isInSeveral: true };
  const move = numbered(shown, shown.san);
  if (shown.ply > LONGEST_WAY || game.fen !== null) return opening ? { move, opening } : { move };
  const start = positionAt(game, 0);
  const way = numberedLine(turnOf(start), sanLine(start, game.moves.slice(0, shown.ply))).join(' ');
  return way ? { move, way } : { move };
}

/** "2.Nf3 after 1.e4 d5", since the bare move may be a main line. One of several positions is "an early Ng5". */
export function habitInWords({ move, isInSeveral, way, opening }: HabitName): string {
  if (isInSeveral) return `an early ${move}`;
  if (way) return `${move} after ${way}`;
  return opening ? `${move} in ${withArticle(opening)}` : move;
}

function sinceThen(
  { metSince, rightSince, positions }: Pick<Habit, 'metSince' | 'rightSince' | 'positions'>,
  { you }: Person,
): string {
  if (metSince === 0) return '';
  const met = ` ${positions > 1 ? 'Such a' : 'The'} position has come up ${times(metSince)} since`;
  if (rightSince === 0) return `${met}, and ${you} chose another move, though not the best.`;
  return `${met}, and ${you} played it well${rightSince < metSince ? ` ${times(rightSince)}` : metSince > 1 ? ' each time' : ''}.`;
}

/** What it led to, and how the position has been played since. Each sentence begins with a space. */
const moreOn = (habit: Omit<Habit, 'title' | 'summary'>, person: Person): string =>
  `${habit.sequel ? ` It often led on to ${habit.sequel.san}.` : ''}${sinceThen(habit, person)}`;

/** For under its title, which the summary would say again. */
export function habitInBrief(habit: Habit, person: Person): string {
  const { state, times: games, lastPlayed, gamesSince, color } = habit;
  const last = lastPlayed ? `, last on ${dateInWords(lastPlayed)}` : '';
  const since =
    state === 'current' ? '' : ` Not played in the ${count(gamesSince, 'game')} as ${capitalise(color)} since.`;
  return `Played in ${count(games, 'game')}${last}.${since}${moreOn(habit, person)}`;
}

function summaryOf(habit: Omit<Habit, 'title' | 'summary'>, person: Person): string {
  const { you, You, own, have } = person;
  const { name, state, openings, lastPlayed, gamesUntil, gamesSince } = habit;
  const more = moreOn(habit, person);
  const as = `as ${capitalise(habit.color)}`;
  const date = lastPlayed && dateInWords(lastPlayed);
  if (state === 'current') {
    const where = habit.positions > 1 && openings.length > 1 ? `, across ${openings.length} openings` : '';
    const last =
      gamesSince === 0 ? `in ${own} last game ${as}` : date ? `on ${date}` : `${count(gamesSince, 'game')} ${as} ago`;
    return `${You} ${have} gone wrong with ${name} in ${count(habit.times, 'game')}${where}, most recently ${last}.${more}`;
  }
  const record = `${you} went wrong with it in ${figure(habit.times)} of ${count(gamesUntil, 'game')} ${as}${date ? `, last on ${date}` : ''}`;
  const since = gamesSince === 1 ? 'not in the one since' : `in none of the ${figure(gamesSince)} since`;
  const verdict = habit.isBeaten ? `is behind ${you}` : state === 'fixed' ? 'looks fixed' : 'has stopped coming up';
  return `${capitalise(name)} ${verdict}: ${record}, and ${since}.${more}`;
}

export function showHabit(
  analysed: AnalysedGame,
  habit: SurveyedHabit,
  sequel: ShownMove | null,
  person: Person,
): Habit {
  const move = showMove(analysed, habit);
  const naming = namingOf(analysed, habit, move);
  const shown = { ...move, ...habit, sequel, gambit: gambitOffered(move), naming, name: habitInWords(naming) };
  return { ...shown, title: capitalise(shown.name), summary: summaryOf(shown, person) };
}
