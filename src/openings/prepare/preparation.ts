import type { Color } from '../../chess/game.ts';
import type { Fact } from '../../history/lists.ts';
import { byText, capitalise, count, dateInWords, figure, listOf } from '../../wording.ts';
import { type Results, resultsOf, type TreeGame } from '../tree.ts';
import { lineInWords, resultsInWords, scoringInWords } from '../words.ts';
import { FEW_GAMES, type MainLine } from './main-lines.ts';
import type { Meeting } from './meetings.ts';
import type { Target } from './targets.ts';

/** For the games in which the opponent has one colour. Results are theirs. */
export interface ColorPlan extends Results {
  color: Color;
  summary: string;
  list: string;
  lines: MainLine[];
  meetings: Meeting[];
  targets: Target[];
}

/** The games between the two. Results are the opponent's. */
export interface Between extends Results {
  summary: string;
  /** The newest. */
  gameId: string;
}

export interface Preparation {
  opponent: string;
  /** Who is preparing. Null if that is the opponent, or the library has nobody else to be. */
  player: string | null;
  /** The player's openings are taken from their newest so many games with each colour. */
  ownLast: number;
  games: number;
  /** Of those, the games that began from another position than the usual one. They are in neither colour's plan. */
  otherStarts: number;
  analysed: number;
  /** Null if none of these games was between the two. */
  between: Between | null;
  colors: ColorPlan[];
  /** What has decided the games that the opponent did not win. */
  weaknesses: Fact[];
  notes: string[];
}

const MOST_NAMED = 3;

/** `all` also counts the games with that colour that began from another position. */
export function colorSummary(
  name: string,
  color: Color,
  results: Results,
  lines: readonly MainLine[],
  all: number,
): string {
  const as = `as ${capitalise(color)}${all > results.games ? ' from the usual starting position' : ''}`;
  if (results.games === 0) return `There is no game of ${name} ${as}.`;
  const record = `${name} has ${count(results.games, 'game')} ${as}${scoringInWords(results)}.`;
  const first = lines
    .filter(({ depth }) => depth === 0)
    .toSorted((a, b) => b.games - a.games)
    .slice(0, MOST_NAMED)
    .map(({ line, games }) => `${lineInWords(line)} (${figure(games)})`);
  return first.length > 0 && results.games >= FEW_GAMES
    ? `${record} The usual ${first.length > 1 ? 'starts are' : 'start is'} ${listOf(first)}.`
    : record;
}

/** Takes the opponent's games against the player, in any order. */
export function recordBetween(games: readonly TreeGame[], name: string): Between | null {
  const ordered = games.toSorted((a, b) => byText(a.playedAt ?? '', b.playedAt ?? ''));
  const [results, newest] = [resultsOf(ordered.map((game) => ({ game, ply: 0 }))), ordered.at(-1)];
  if (!newest) return null;
  const { wins, losses, lastPlayed } = results;
  const own = resultsInWords({ ...results, wins: losses, losses: wins });
  const last = lastPlayed ? ` You last met on ${dateInWords(lastPlayed)}.` : '';
  return { ...results, summary: `Against ${name} you have ${own}.${last}`, gameId: newest.id };
}
