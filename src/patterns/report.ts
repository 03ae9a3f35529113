import type { AnalysedGame } from '../chess/evaluation.ts';
import type { Scale } from '../grading/labels.ts';
import type { Notice, Say } from '../notices/notice.ts';
import { count } from '../wording.ts';
import { type Breakdown, breakdownOf } from './breakdown.ts';
import { type Finding, findingsOf, type SurveyedFinding } from './findings.ts';
import type { History } from './history.ts';
import { type MoveTable, moveTableOf } from './move-table.ts';
import { type MoveRef, showMove } from './positions.ts';
import { type Repeat, repeatsOf, type SurveyedRepeat, showRepeat } from './repeats.ts';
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

/** A report before any game is opened or any note worded. Plain data, so it can come from another thread. */
export interface Survey extends Omit<PatternReport, 'findings' | 'strengths' | 'repeats' | 'notes'> {
  findings: SurveyedFinding[];
  strengths: SurveyedFinding[];
  repeats: SurveyedRepeat[];
  notes: Notice[];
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

function notesOn({ games, ownDecided, ownMoves }: MoveTable, longestList: number): Notice[] {
  const efforts = [...new Set(games.map((game) => game.effort))];
  const notes: Notice[] = [];
  if (longestList >= MOST_FINDINGS) notes.push({ code: 'findingsCapped', most: MOST_FINDINGS });
  if (ownDecided > 0) notes.push({ code: 'decidedMoves', decided: ownDecided, moves: ownMoves });
  if (efforts.length > 1) notes.push({ code: 'mixedEfforts', efforts });
  return notes;
}

/** All the heavy work of a report. */
export function surveyOf(history: History): Survey {
  const table = moveTableOf(history);
  const games = history.games.length;
  const { findings, strengths, tried } =
    games < LEAST_GAMES ? { findings: [], strengths: [], tried: 0 } : findingsOf(table);
  return {
    player: history.player,
    games,
    evaluator: history.evaluator,
    scale: history.scale,
    ...verdictOf(games, findings.length, tried),
    findings,
    strengths,
    repeats: repeatsOf(history),
    breakdown: breakdownOf(table, history.scale),
    notes: notesOn(table, Math.max(findings.length, strengths.length)),
  };
}

/** The ids of the games that `reportOn` needs, each once. */
export function gamesShownIn({ findings, strengths, repeats }: Survey): string[] {
  const examples = [...findings, ...strengths].flatMap((finding) => finding.examples);
  return [...new Set([...examples, ...repeats].map(({ gameId }) => gameId))];
}

/** An example or repeat whose game is not in `games` is passed over: it may have been deleted since the survey. */
export function reportOn(
  survey: Survey,
  games: ReadonlyMap<string, AnalysedGame>,
  say: Say,
  leftOut: readonly Notice[],
): PatternReport {
  const shown = <Ref extends MoveRef, Shown>(refs: readonly Ref[], show: (game: AnalysedGame, ref: Ref) => Shown) =>
    refs.flatMap((ref) => {
      const game = games.get(ref.gameId);
      return game ? [show(game, ref)] : [];
    });
  const withExamples = (finding: SurveyedFinding): Finding => ({
    ...finding,
    examples: shown(finding.examples, showMove),
  });
  return {
    ...survey,
    findings: survey.findings.map(withExamples),
    strengths: survey.strengths.map(withExamples),
    repeats: shown(survey.repeats, showRepeat),
    notes: [...leftOut, ...survey.notes].map((notice) => say(notice)),
  };
}
