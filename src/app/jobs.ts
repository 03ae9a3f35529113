import type { BirpcReturn } from 'birpc';
import { sharedMovesIn } from '../analysis/shared-moves.ts';
import { coachingOf, judgeGoals, type WithGoals } from '../coaching/coaching.ts';
import { weaknessesIn } from '../coaching/costs.ts';
import { surveyLeaks } from '../coaching/leaks.ts';
import { listIn } from '../coaching/lists.ts';
import { outlookOf } from '../coaching/outlook.ts';
import { surveyOf } from '../coaching/pattern-report.ts';
import { profileOf } from '../coaching/profile/profile.ts';
import type { History } from '../history/history.ts';
import { Lists } from '../history/lists.ts';
import { playedIn } from '../history/sides.ts';
import { gradesOf } from '../patterns/grades/counts.ts';
import { practiceOrder, sourcesOf } from '../practice/candidates.ts';
import { firstSeenIn } from '../practice/first-seen.ts';
import { needsIn } from '../practice/needs.ts';
import { practiceRecordOf } from '../practice/record.ts';

/** Heavy work that is data in, data out, so that a host can send it to another thread. */
const JOBS = {
  survey: surveyOf,
  coaching: coachingOf,
  profile: ({ history, target }: { history: History; target?: number }) =>
    profileOf(playedIn(history, new Lists()), target),
  goals: (asked: WithGoals) => judgeGoals(asked),
  grades: gradesOf,
  outlook: outlookOf,
  leaks: surveyLeaks,
  list: listIn,
  weaknesses: weaknessesIn,
  practiceSources: sourcesOf,
  practiceNeeds: needsIn,
  practiceOrder,
  practiceRecord: practiceRecordOf,
  firstSeen: firstSeenIn,
  sharedMoves: sharedMovesIn,
};

type Jobs = typeof JOBS;
type Input<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
type Output<Name extends keyof Jobs> = ReturnType<Jobs[Name]>;

export type RunJob = <Name extends keyof Jobs>(name: Name, input: Input<Name>) => Promise<Output<Name>>;

const byName: { [Name in keyof Jobs]: (input: Input<Name>) => Output<Name> } = JOBS;

export const runJobHere: RunJob = async (name, input) => byName[name](input);

/** In a thread or a worker. One that dies fails the jobs it had, and the next job gets a new one. */
export function remoteJobs(start: () => BirpcReturn<{ runJob: RunJob }>): RunJob {
  let remote = start();
  return (name, input) => {
    if (remote.$closed) remote = start();
    return (remote.runJob as RunJob)(name, input);
  };
}
