import type { Continuation } from './check.ts';
import type { Analysis, Evaluation, Probe } from './evaluation.ts';

/** What one search of a position gave, or what was asked about one move. Null where the position ends the game. */
export type Answer = { evaluation: Evaluation | null } | { why: Omit<Probe, 'ply'> };

/** Which of the searches that games share apply to one game: the names of their questions, by ply. */
export interface Settlement {
  positions: [ply: number, question: string][];
  /** A move that is plainly no error needs no question. */
  moves: [ply: number, question: string | null, transposes?: boolean][];
}

export const questionsIn = ({ positions, moves }: Settlement): string[] =>
  [...positions, ...moves].flatMap(([, question]) => question ?? []);

/** A game's own longer line is kept while it starts with the move that the label is now measured by. */
const ifStillGood = (own: Continuation | undefined, shared: Evaluation | undefined): Continuation | undefined =>
  !own || !shared || (own.line[0] === shared.line[0] && own.nodes > shared.nodes) ? own : undefined;

function besideShared({ ply, better, reply, threat }: Probe, shared: ReadonlyMap<number, Evaluation>): Probe {
  const [before, after] = [shared.get(ply), shared.get(ply + 1)];
  return {
    ply,
    better: ifStillGood(better, before),
    reply: ifStillGood(reply, after),
    threat: !after || threat?.line[0] === after.line[0] ? threat : undefined,
  };
}

/** A game's analysis with the shared searches in place of its own. */
export function withSettlement(
  analysis: Analysis,
  settlement: Settlement,
  answers: ReadonlyMap<string, Answer>,
): Analysis {
  const shared = new Map<number, Evaluation>();
  for (const [ply, question] of settlement.positions) {
    const [answer, own] = [answers.get(question), analysis.positions[ply]];
    if (!own || !answer || !('evaluation' in answer) || !answer.evaluation) continue;
    const keepsRunnerUp = own.runnerUp && own.line[0] === answer.evaluation.line[0];
    shared.set(ply, { ...answer.evaluation, ...(keepsRunnerUp && { runnerUp: own.runnerUp }) });
  }
  const settled = settlement.moves.flatMap(([ply, question, transposes]): Probe[] => {
    const answer = answers.get(question ?? '');
    // Both lines are given, or they would be drawn from how each game went on.
    const lines = { ply, transposes, better: shared.get(ply), reply: shared.get(ply + 1) };
    return lines.better ? [{ ...lines, ...(answer && 'why' in answer && answer.why) }] : [];
  });
  return {
    ...analysis,
    positions: analysis.positions.map((own, ply) => shared.get(ply) ?? own),
    ...(analysis.probes && { probes: analysis.probes.map((probe) => besideShared(probe, shared)) }),
    settled,
  };
}
