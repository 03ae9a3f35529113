// A leak with its board and its sentences.

import { at } from '../at.ts';
import type { AnalysedGame } from '../chess/evaluation.ts';
import { sanLine } from '../chess/notation.ts';
import { LAST_EARLY_MOVE } from '../chess/phase.ts';
import { startPosition } from '../chess/position.ts';
import type { Person } from '../explain/person.ts';
import { gradeMoves } from '../grading/grade.ts';
import type { MoveLabel, Scale } from '../grading/labels.ts';
import { type Advice, adviceOn } from '../history/advice.ts';
import { showMove } from '../history/moments.ts';
import { type Habit, habitInBrief } from '../openings/habits/shown.ts';
import { edgeInWords, pawnsInWords } from '../openings/words.ts';
import { capitalise, count, wholePercent } from '../wording.ts';
import type { SurveyedLeak } from './leaks.ts';

export interface Leak extends SurveyedLeak {
  title: string;
  summary: string;
  /** The position before `move`, and the way to it in SAN. A game that was set up has no way. */
  fen: string;
  line: string[];
  isSetUp: boolean;
  /** Whether the title tells the way. A habit of several positions is shown by one of them. */
  namesLine: boolean;
  move: { san: string; uci: string; label: MoveLabel; games: number };
  /** These are of a habit's move. An opening's is no error to be told of, so it counts as checked. */
  isChecked: boolean;
  best: { san: string; uci: string } | null;
  why: string;
}

export const advisedLeak = (leak: Leak, { isChecked, best, why }: Advice): Leak => ({ ...leak, isChecked, best, why });

const MOST_TOLD = 3;

/** The costliest few that go on, and those that are fixed. */
export const leaksToTell = (leaks: readonly Leak[], showAll = false): Leak[] =>
  leaks.filter(({ isCurrent }, rank) => showAll || rank < MOST_TOLD || !isCurrent);

/** Fewer points are too few to put a figure on. */
export const LEAST_TOLD = 0.25;

/** "About 4 points lost". */
export function lostInWords({ points, isCurrent }: Pick<Leak, 'points' | 'isCurrent'>): string {
  if (!isCurrent) return 'Fixed';
  if (points >= 0.75) return `About ${count(Math.round(points), 'point')} lost`;
  return points >= LEAST_TOLD ? 'About half a point lost' : 'Little lost so far';
}

function resultsInWords({ score, otherScore, color }: SurveyedLeak, { own }: Person, among = ''): string {
  const others =
    otherScore === null ? '' : `, against ${wholePercent(otherScore)} in ${own} other games as ${capitalise(color)}`;
  return score === null ? '' : `${wholePercent(score)}${among}${others}`;
}

/** Of the points lost. With more, the opening's own moves are to blame. */
const EARLY_SHARE = 1 / 3;

function openingInWords(leak: SurveyedLeak, person: Person): string {
  const [{ games, gained, points, afterOpening }, { You, have }] = [leak, person];
  const engine = `After move ${LAST_EARLY_MOVE} the engine's score is typically ${edgeInWords(afterOpening)}.`;
  const where =
    -gained >= EARLY_SHARE * points
      ? 'The first moves go wrong more than in other openings, so start with those.'
      : 'Most of it is lost later, so look at the middlegames that it leads to.';
  return `${You} ${have} scored ${resultsInWords(leak, person, ` in ${count(games, 'game')}`)}. ${engine} ${where}`;
}

function habitInWords(leak: SurveyedLeak, habit: Habit, person: Person): string {
  const results = resultsInWords(leak, person);
  if (!leak.isCurrent) return habitInBrief(habit, person);
  return [
    habitInBrief(habit, person),
    `The wrong move costs ${pawnsInWords(habit.loss)}${results && `, and scores ${results}`}.`,
    habit.gambit ? `A book gambit: ${habit.gambit}.` : habit.provisional && 'A deeper analysis may clear it.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Takes the game that it refers to, and its habit if it is one. */
export function showLeak(
  analysed: AnalysedGame,
  leak: SurveyedLeak,
  habit: Habit | undefined,
  { person, scale }: { person: Person; scale: Scale },
): Leak {
  const [{ game, analysis }, { ply, color, opening }] = [analysed, leak];
  const { fen, san, uci } = showMove(analysed, leak);
  const label = habit?.label ?? at(gradeMoves(game, analysis, scale).moves, ply).label;
  const shown: Leak = {
    ...leak,
    title: habit?.title ?? `${opening}, as ${capitalise(color)}`,
    summary: habit ? habitInWords(leak, habit, person) : openingInWords(leak, person),
    fen,
    line: game.fen === null ? sanLine(startPosition(null), game.moves.slice(0, ply)) : [],
    isSetUp: game.fen !== null,
    namesLine: habit?.naming.way !== undefined,
    move: { san, uci, label, games: leak.moveGames },
    isChecked: true,
    best: null,
    why: '',
  };
  return habit ? advisedLeak(shown, adviceOn(analysed, ply, person.isReader ? color : null)) : shown;
}
