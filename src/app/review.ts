import type { Analyst } from '../analysis/analyst.ts';
import { analysisFromEvals } from '../analysis/file-evals.ts';
import type { Analysis, Effort } from '../chess/evaluation.ts';
import type { Game } from '../chess/game.ts';
import { messageOf, Problem } from '../problem.ts';
import type { FileEntry } from '../sources/read.ts';
import type { Intake } from './intake.ts';

export interface ReviewOptions {
  effort: Effort;
  useEvals?: boolean;
  /** Called only if a game needs the engine. */
  startAnalyst: () => Promise<Analyst>;
}

export interface AnalysedGame {
  game: Game;
  analysis: Analysis;
}

/** Games read ahead for each engine, so that one long game leaves no core idle. */
const READ_AHEAD = 4;

/** Analyses games side by side and yields them in the order read. Nothing is stored. */
export async function* analyseEntries(
  entries: AsyncIterable<FileEntry> | Iterable<FileEntry>,
  intake: Intake,
  { effort, useEvals, startAnalyst }: ReviewOptions,
): AsyncGenerator<AnalysedGame> {
  let analyst: Analyst | undefined;
  const pending: { entry: FileEntry & { kind: 'game' }; outcome: Promise<Analysis | { error: unknown }> }[] = [];
  async function* settle(leave: number): AsyncGenerator<AnalysedGame> {
    for (const { entry, outcome } of pending.splice(0, Math.max(0, pending.length - leave))) {
      const analysis = await outcome;
      if (!('error' in analysis)) yield { game: entry.game, analysis };
      else if (analysis.error instanceof Problem) throw analysis.error;
      else {
        const reason = `The engine failed twice: ${messageOf(analysis.error)}. Try again, or use another engine.`;
        intake.record({
          kind: 'skipped',
          file: entry.file,
          line: entry.line,
          notice: { code: 'worded', kind: 'engine', cause: reason, nextStep: '' },
        });
      }
    }
  }
  try {
    for await (const entry of entries) {
      intake.record(entry);
      if (entry.kind !== 'game') continue;
      const fromFile = useEvals ? analysisFromEvals(entry.game) : undefined;
      if (fromFile) pending.push({ entry, outcome: Promise.resolve(fromFile) });
      else {
        analyst ??= await startAnalyst();
        pending.push({ entry, outcome: analyst.analyse(entry.game, effort).catch((error: unknown) => ({ error })) });
      }
      yield* settle((analyst?.capacity ?? 0) * READ_AHEAD);
    }
    yield* settle(0);
  } finally {
    await analyst?.close();
  }
}
