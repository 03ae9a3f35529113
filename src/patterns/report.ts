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
  /** How many tests were tried, all of which each finding's `p` allows for. */
  comparisons: number;
  /** Weaknesses that are more than chance, most costly first. */
  findings: Finding[];
  strengths: Finding[];
  /** Judged on all of the player's games, whatever the filters. */
  goals: Goal[];
  /** From the newest games, to make three goals. */
  proposed: Proposal[];
  breakdown: Breakdown;
  /** What to know before trusting the findings, or their absence. */
  cautions: string[];
  /** What was left out, and other things a reader should know. The cautions are here too, last. */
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
  { coaching, recentCosts, ...survey }: Survey,
  { open, say, leftOut, narrowed = [], goals }: Extras,
): PatternReport {
  const illustrator = new Illustrator(survey, open);
  const withExamples = (finding: SurveyedFinding): Finding => ({
    ...finding,
    examples: illustrator.moves(finding.examples),
  });
  const cautions = [...narrowed, ...survey.cautions].map((notice) => say(notice));
  return {
    ...survey,
    ...illustrator.coaching(coaching),
    findings: survey.findings.map(withExamples),
    strengths: survey.strengths.map(withExamples),
    goals,
    proposed: proposalsFrom(recentCosts, coaching.costs.families, goals),
    cautions,
    notes: [...[...leftOut, ...survey.notes].map((notice) => say(notice)), ...cautions],
  };
}
