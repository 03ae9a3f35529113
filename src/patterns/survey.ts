import type { Notice } from '../notices/notice.ts';
import { breakdownOf } from './breakdown.ts';
import { cautionsOnOpponents } from './cautions.ts';
import { type Coaching, type SurveyedCoaching, surveyCoaching } from './coaching.ts';
import { type Costs, costsOf } from './costs/costs.ts';
import { findingsOf, type SurveyedFinding } from './findings.ts';
import { traceHabits } from './habits/trace.ts';
import { type History, isOnOneScale } from './history.ts';
import { Lists } from './lists.ts';
import { type MoveTable, moveTableOf } from './move-table.ts';
import { personOf } from './person.ts';
import { playedIn } from './played.ts';
import { RECENT_GAMES } from './progress/proposals.ts';
import type { PatternReport } from './report.ts';
import { LEAST_GAMES, MOST_FINDINGS } from './selection.ts';

/** A report before any game is opened or any note worded. Plain data, so it can come from another thread. */
export interface Survey
  extends Omit<PatternReport, keyof Coaching | 'findings' | 'strengths' | 'goals' | 'proposed' | 'cautions' | 'notes'> {
  coaching: SurveyedCoaching;
  recentCosts: Costs;
  findings: SurveyedFinding[];
  strengths: SurveyedFinding[];
  cautions: Notice[];
  notes: Notice[];
}

function verdictOf(games: number, findings: number): Pick<PatternReport, 'status' | 'verdict'> {
  if (games < LEAST_GAMES) {
    return {
      status: 'tooFewGames',
      verdict: `Too few games to tell a pattern from chance: ${games} analysed, and it takes at least ${LEAST_GAMES}.`,
    };
  }
  if (findings === 0)
    return {
      status: 'nothingStandsOut',
      verdict: 'Nothing stands out: errors gather nowhere more than chance would explain.',
    };
  return {
    status: 'found',
    verdict: `${findings === 1 ? 'One weakness is' : `${findings} weaknesses are`} more than chance.`,
  };
}

function notesOn({ games, ownDecided, ownMoves }: MoveTable, history: History, longestList: number): Notice[] {
  const efforts = [...new Set(games.map((game) => game.effort))];
  const notes: Notice[] = [];
  if (longestList >= MOST_FINDINGS) notes.push({ code: 'findingsCapped', most: MOST_FINDINGS });
  if (ownDecided > 0) notes.push({ code: 'decidedMoves', decided: ownDecided, moves: ownMoves });
  if (efforts.length > 1) notes.push({ code: 'mixedEfforts', efforts, isOnOneScale: isOnOneScale(history) });
  return notes;
}

/** All the heavy work of a report. */
export function surveyOf(history: History, { habits } = traceHabits(history)): Survey {
  const table = moveTableOf(history);
  const games = history.games.length;
  const { findings, strengths, tried } =
    games < LEAST_GAMES ? { findings: [], strengths: [], tried: 0 } : findingsOf(table, habits, personOf(history));
  return {
    player: history.player,
    isReader: history.isReader,
    games,
    evaluator: history.evaluator,
    scale: history.scale,
    ...verdictOf(games, findings.length),
    comparisons: tried,
    findings,
    strengths,
    coaching: surveyCoaching(history, new Lists(), habits),
    recentCosts: costsOf(playedIn({ ...history, games: history.games.slice(-RECENT_GAMES) }, new Lists())),
    breakdown: breakdownOf(table, history.scale),
    cautions: cautionsOnOpponents(history),
    notes: notesOn(table, history, Math.max(findings.length, strengths.length)),
  };
}
