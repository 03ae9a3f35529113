import type { Scale } from '../grading/labels.ts';
import type { Notice, Say } from '../notices/notice.ts';
import type { Breakdown } from './breakdown.ts';
import type { Coaching } from './coaching.ts';
import type { Finding, SurveyedFinding } from './findings.ts';
import { Illustrator, type OpenGame } from './illustrator.ts';
import type { Goal } from './progress/goals.ts';
import { type Proposal, proposalsFrom } from './progress/proposals.ts';
import type { Survey } from './survey.ts';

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
  /** Weaknesses that are more than chance, most costly first. */
  findings: Finding[];
  strengths: Finding[];
  /** Judged on all of the player's games, whatever the filters. */
  goals: Goal[];
  /** From the newest games, to make three goals. */
  proposed: Proposal[];
  breakdown: Breakdown;
  /** What was left out, and other things a reader should know. */
  notes: string[];
}

/** What a report is given beside its survey. */
export interface Extras {
  open: OpenGame;
  say: Say;
  leftOut: readonly Notice[];
  goals: Goal[];
}

export function reportOn(
  { coaching, recentCosts, ...survey }: Survey,
  { open, say, leftOut, goals }: Extras,
): PatternReport {
  const illustrator = new Illustrator(survey, open);
  const withExamples = (finding: SurveyedFinding): Finding => ({
    ...finding,
    examples: illustrator.moves(finding.examples),
  });
  return {
    ...survey,
    ...illustrator.coaching(coaching),
    findings: survey.findings.map(withExamples),
    strengths: survey.strengths.map(withExamples),
    goals,
    proposed: proposalsFrom(recentCosts, coaching.costs.families, goals),
    notes: [...leftOut, ...survey.notes].map((notice) => say(notice)),
  };
}
