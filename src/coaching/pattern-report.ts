import { personOf } from '../explain/person.ts';
import { mean, type Scale } from '../grading/labels.ts';
import { type History, isOnOneScale, ratingGapIn } from '../history/history.ts';
import { Lists } from '../history/lists.ts';
import type { OpenGame, ShownMoment } from '../history/moments.ts';
import { playedIn } from '../history/sides.ts';
import type { Notice, Say } from '../notices/notice.ts';
import { traceHabits } from '../openings/habits/trace.ts';
import { type Finding, findingsOf, type SurveyedFinding } from '../patterns/findings/findings.ts';
import { LEAST_GAMES, MOST_FINDINGS } from '../patterns/findings/search.ts';
import { type Breakdown, breakdownOf } from '../patterns/grades/breakdown.ts';
import { type MoveTable, moveTableOf } from '../patterns/move-table.ts';
import { type Proposal, proposalsFrom } from './aims.ts';
import { type Coaching, type SurveyedCoaching, surveyCoaching } from './coaching.ts';
import type { Goal } from './goals.ts';
import { Illustrator } from './illustrator.ts';
import { type Profile, profileOf } from './profile/profile.ts';

/** In rating points. The stronger side then scores three points in four. */
const WIDE_GAP = 200;
/** A gap in fewer of the games says little about the rest. */
const LEAST_RATED_SHARE = 0.5;

/** Findings take the opponents for players of the same strength. */
export function cautionsOnOpponents(history: History): Notice[] {
  const gaps = history.games.flatMap((game) => ratingGapIn(game) ?? []);
  const gap = mean(gaps) ?? 0;
  if (Math.abs(gap) < WIDE_GAP || gaps.length < LEAST_RATED_SHARE * history.games.length) return [];
  return [{ code: 'unevenOpponents', whose: personOf(history).Your, gap: Math.round(gap / 10) * 10 }];
}

/** A report before any game is opened or any note worded. Plain data, so it can come from another thread. */
export interface Survey
  extends Omit<
    PatternReport,
    keyof Coaching | 'profile' | 'findings' | 'strengths' | 'goals' | 'proposed' | 'cautions' | 'notes'
  > {
  coaching: SurveyedCoaching;
  profile: Profile;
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
export function surveyOf(history: History): Survey {
  const [table, { habits }] = [moveTableOf(history), traceHabits(history)];
  const [games, played] = [history.games.length, playedIn(history, new Lists())];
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
    coaching: surveyCoaching(played, habits),
    profile: profileOf(played),
    breakdown: breakdownOf(table, history.scale),
    cautions: cautionsOnOpponents(history),
    notes: notesOn(table, history, Math.max(findings.length, strengths.length)),
  };
}

export interface PatternReport extends Coaching {
  player: string;
  /** Whether the player is spoken to as "you". */
  isReader: boolean;
  games: number;
  evaluator: string | null;
  scale: Scale;
  status: 'found' | 'nothingStandsOut' | 'tooFewGames';
  /** The status as a sentence. */
  verdict: string;
  /** How many tests were tried, all of which each finding's `p` allows for. */
  comparisons: number;
  /** Weaknesses that are more than chance, most costly first. */
  findings: Finding[];
  strengths: Finding[];
  profile: Profile<ShownMoment>;
  /** Judged on all of the player's games, whatever the filters. */
  goals: Goal[];
  /** From the profile, to make three goals. */
  proposed: Proposal[];
  breakdown: Breakdown;
  /** What to know before trusting the findings, or their absence. */
  cautions: string[];
  /** What was left out, and other things a reader should know. */
  notes: string[];
}

/** What a report is given beside its survey. */
export interface Extras {
  open: OpenGame;
  say: Say;
  leftOut: readonly Notice[];
  /** On how the filters have narrowed the games. */
  narrowed?: readonly Notice[];
  goals: Goal[];
}

export function reportOn(
  { coaching, ...survey }: Survey,
  { open, say, leftOut, narrowed = [], goals }: Extras,
): PatternReport {
  const illustrator = new Illustrator(survey, open);
  const withExamples = (finding: SurveyedFinding): Finding => ({
    ...finding,
    examples: illustrator.moves(finding.examples),
  });
  return {
    ...survey,
    ...illustrator.coaching(coaching),
    profile: illustrator.profile(survey.profile),
    findings: survey.findings.map(withExamples),
    strengths: survey.strengths.map(withExamples),
    goals,
    proposed: proposalsFrom(survey.profile, goals),
    cautions: [...narrowed, ...survey.cautions].map((notice) => say(notice)),
    notes: [...leftOut, ...survey.notes].map((notice) => say(notice)),
  };
}
