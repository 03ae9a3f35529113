import type { Analyst } from '../../analysis/analyst.ts';
import type { Analysis, Effort } from '../../chess/evaluation.ts';
import type { GameLine } from '../../chess/game.ts';
import { startLocalAnalyst } from '../../engine/pool.ts';
import type { Notice } from '../../notices/notice.ts';
import { whileFollowing } from '../../pause.ts';
import { messageOf, Problem } from '../../problem.ts';
import type { EngineHost } from '../host.ts';

/** Called only if there is work to do, with the number of games expected. */
export type StartAnalyst = (games: number) => Promise<Analyst>;

/** The host's own engines, by default one for each core. */
export const localAnalyst =
  ({ startEngine, cores }: EngineHost, options: { workers?: number; background?: boolean }): StartAnalyst =>
  (games) =>
    startLocalAnalyst({ startEngine, workers: options.workers ?? cores, background: options.background }, games);

export interface WorkProgress {
  done: number;
  total: number;
  gamesPerMinute: number | null;
  secondsLeft: number | null;
}

/** Gives the function to call for each finished game. Time left goes by moves, since games differ tenfold in length. */
export function progressMeter(lengths: readonly number[], onProgress: ((progress: WorkProgress) => void) | undefined) {
  const [start, total] = [performance.now(), lengths.length];
  const allPlies = lengths.reduce((sum, length) => sum + length, 0);
  let [done, plies] = [0, 0];
  onProgress?.({ done, total, gamesPerMinute: null, secondsLeft: null });
  return (length: number) => {
    const seconds = (performance.now() - start) / 1000;
    done++;
    plies += length;
    onProgress?.({
      done,
      total,
      gamesPerMinute: (done * 60) / seconds,
      secondsLeft: (seconds * (allPlies - plies)) / plies,
    });
  };
}

export type AnalysisOutcome = { analysis: Analysis } | { failure: Notice };

export interface Task {
  game: GameLine;
  /** Its engine takes no other game until this is done. */
  settle(outcome: AnalysisOutcome): Promise<void>;
}

export interface Run {
  effort: Effort;
  /** Called at the first task. */
  startAnalyst(): Promise<Analyst>;
  /** Once aborted, no further game is begun. */
  stop?: AbortSignal;
}

/**
 * Keeps an analyst busy, for stored and loose games alike. A task is asked for only when there is room for it. One
 * game's failure is its outcome; a `Problem` ends the run. `halt` tells a source that is waiting to give up.
 */
export async function runTasks(tasks: (halt: AbortSignal) => AsyncIterable<Task>, run: Run): Promise<void> {
  const [abandon, halting] = [new AbortController(), new AbortController()];
  const halt = halting.signal;
  const running = new Set<Promise<void>>();
  let analyst: Analyst | undefined;

  async function analyse({ game: { fen, moves, result }, settle }: Task, by: Analyst): Promise<void> {
    let analysis: Analysis;
    try {
      analysis = await by.analyse({ fen, moves, result }, run.effort);
    } catch (error) {
      if (halt.aborted) return;
      if (error instanceof Problem) throw error;
      return settle({ failure: { code: 'engineFailed', detail: messageOf(error) } });
    }
    return settle({ analysis });
  }

  async function giveUp(error: unknown): Promise<void> {
    if (abandon.signal.aborted) return;
    abandon.abort(error);
    halting.abort(error);
    await analyst?.close();
  }

  async function handOut(): Promise<void> {
    for await (const task of tasks(halt)) {
      analyst ??= await run.startAnalyst();
      if (halt.aborted) break;
      const work: Promise<void> = analyse(task, analyst)
        .catch(giveUp)
        .finally(() => running.delete(work));
      running.add(work);
      // Read each time, since a queue's capacity grows as workers join.
      while (running.size >= analyst.capacity) await Promise.race(running);
      if (halt.aborted) break;
    }
  }

  await whileFollowing(halting, run.stop, async () => {
    await handOut().catch(giveUp);
    await Promise.all(running);
  });
  abandon.signal.throwIfAborted();
  await analyst?.close();
}
