import { probeErrors } from '../analysis/probe.ts';
import type { Selection } from '../choices/view.ts';
import { EnginePool } from '../engine/pool.ts';
import { messageOf, Problem } from '../problem.ts';
import { unprobedGames } from '../store/waiting.ts';
import { findAnalysed, keepProbes } from './analyses.ts';
import { type Progress, progressMeter } from './progress.ts';
import type { Session } from './session.ts';

export interface ReasonOptions {
  workers?: number;
  background?: boolean;
  /** How long another program may keep the library locked. */
  patienceMs?: number;
  /** Once aborted, the games in hand are dropped. */
  stop?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/**
 * Probes the stored analyses that have not been, newest first, and saves each as it is done. No score changes. A
 * failure is told and not thrown, since the games can still be explained from the lines that they have.
 */
export async function addReasons(
  { library, host, tell }: Session,
  selection: Selection,
  options: ReasonOptions,
): Promise<void> {
  const { workers = host.cores, background, stop } = options;
  const games = unprobedGames(library, selection);
  if (games.length === 0) return;
  const finished = progressMeter(
    games.map(({ plies }) => plies),
    options.onProgress,
  );
  const pool = new EnginePool({ startEngine: host.startEngine, workers, background });
  const close = () => pool.close();
  const next = games.values();
  let failure: unknown;

  async function probe(id: string): Promise<void> {
    const found = findAnalysed(library, id);
    if (!found || found.analysis.probes) return;
    const probes = await pool.run((engine) => probeErrors(found.game, found.analysis, engine));
    await library.write(() => keepProbes(library, id, found.analysis, probes), options.patienceMs);
  }

  async function work(): Promise<void> {
    for (const { id, plies } of next) {
      if (stop?.aborted || failure instanceof Problem) return;
      await probe(id).catch((error: unknown) => {
        failure = error instanceof Problem ? error : (failure ?? error);
      });
      finished(plies);
    }
  }

  stop?.addEventListener('abort', close);
  await Promise.all(Array.from({ length: workers }, work));
  stop?.removeEventListener('abort', close);
  close();
  if (failure && !stop?.aborted) tell({ code: 'reasonsLacking', detail: messageOf(failure) });
}
