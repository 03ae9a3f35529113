import type { Scale } from '../grading/labels.ts';
import { count, listOf, percent } from '../wording.ts';
import { type Breakdown, breakdownOf } from './breakdown.ts';
import { type Finding, findingsOf } from './findings.ts';
import type { History } from './history.ts';
import { moveTableOf } from './move-table.ts';
import { type Repeat, repeatsOf } from './repeats.ts';
import { MOST_FINDINGS } from './selection.ts';

export const LEAST_GAMES = 30;

export interface PatternReport {
  player: string;
  games: number;
  evaluator: string | null;
  scale: Scale;
  status: 'found' | 'nothingStandsOut' | 'tooFewGames';
  /** The status as a sentence. */
  verdict: string;
  /** Weaknesses that are more than chance, most costly first. */
  findings: Finding[];
  strengths: Finding[];
  repeats: Repeat[];
  breakdown: Breakdown;
  /** What was left out, and other things a reader should know. */
  notes: string[];
}

function verdictOf(games: number, findings: number, tried: number): Pick<PatternReport, 'status' | 'verdict'> {
  if (games < LEAST_GAMES) {
    return {
      status: 'tooFewGames',
      verdict: `Too few games to tell a pattern from chance: ${games} analysed, and it takes at least ${LEAST_GAMES}.`,
    };
  }
  const comparisons = count(tried, 'comparison');
  if (findings === 0)
    return {
      status: 'nothingStandsOut',
      verdict: `Nothing stands out: in ${comparisons}, no weakness is more than chance.`,
    };
  return {
    status: 'found',
    verdict: `Of ${comparisons}, ${findings === 1 ? 'one weakness is' : `${findings} weaknesses are`} more than chance.`,
  };
}

export function reportOn(history: History, evaluator: string | null, leftOut: readonly string[] = []): PatternReport {
  const table = moveTableOf(history);
  const games = history.games.length;
  const { findings, strengths, tried } =
    games < LEAST_GAMES ? { findings: [], strengths: [], tried: 0 } : findingsOf(history, table);
  const efforts = [...new Set(history.games.map((game) => game.effort))];
  const notes = [...leftOut];
  if (Math.max(findings.length, strengths.length) >= MOST_FINDINGS) {
    notes.push(
      `The search stops at the ${MOST_FINDINGS} surest weaknesses, and as many strengths. Filters can show others.`,
    );
  }
  if (table.ownDecided > 0)
    notes.push(
      `Rates leave out ${count(table.ownDecided, 'move')} (${percent(table.ownDecided / table.ownMoves)}) made when the game was already decided.`,
    );
  if (efforts.length > 1) {
    notes.push(
      `Games were analysed at ${listOf(efforts)} effort. Findings allow for that; tables and the trend do not, so read them beside the opponents' rates.`,
    );
  }
  return {
    player: history.player,
    games,
    evaluator,
    scale: history.scale,
    ...verdictOf(games, findings.length, tried),
    findings,
    strengths,
    repeats: repeatsOf(history),
    breakdown: breakdownOf(table, history.scale),
    notes,
  };
}
