import { sharedMovesIn } from '../analysis/shared-moves.ts';
import { judgeGoals, surveyCoaching, type WithGoals } from '../patterns/coaching.ts';
import { gradesOf } from '../patterns/grades/grades.ts';
import { traceHabits } from '../patterns/habits/trace.ts';
import type { History } from '../patterns/history.ts';
import { listIn } from '../patterns/open-list.ts';
import { outlookOf } from '../patterns/outlook.ts';
import { weaknessesIn } from '../patterns/prepare/weaknesses.ts';
import { surveyOf } from '../patterns/survey.ts';
import { firstSeenIn } from '../training/first-seen.ts';
import { sourcesOf } from '../training/leads.ts';
import { practiceOrder } from '../training/order.ts';
import { recordOf } from '../training/record.ts';

/** Heavy work that is data in, data out, so that a host can send it to another thread. */
const JOBS = {
  survey: surveyOf,
  surveyWithPractice(history: History) {
    const traced = traceHabits(history);
    const survey = surveyOf(history, traced);
    return { survey, practice: practiceOrder(history, survey, traced) };
  },
  coaching: (history: History) => surveyCoaching(history),
  goals: (asked: WithGoals) => judgeGoals(asked),
  grades: gradesOf,
  outlook: outlookOf,
  list: listIn,
  weaknesses: weaknessesIn,
  practiceSources: sourcesOf,
  practiceRecord: recordOf,
  firstSeen: firstSeenIn,
  sharedMoves: sharedMovesIn,
};

type Jobs = typeof JOBS;
type Input<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
type Output<Name extends keyof Jobs> = ReturnType<Jobs[Name]>;

export type RunJob = <Name extends keyof Jobs>(name: Name, input: Input<Name>) => Promise<Output<Name>>;

const byName: { [Name in keyof Jobs]: (input: Input<Name>) => Output<Name> } = JOBS;

export const runJobHere: RunJob = async (name, input) => byName[name](input);
