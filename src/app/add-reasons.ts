import { probeErrors } from '../analysis/probe.ts';
import type { Selection } from '../choices/view.ts';
import type { EnginePool } from '../engine/pool.ts';
import { messageOf } from '../problem.ts';
import { loadOwnAnalysis } from '../store/analyses.ts';
import { findWholeGame } from '../store/games.ts';
import { unprobedGames } from '../store/waiting.ts';
import { keepProbes } from './analyses.ts';
import { type ChoreOptions, sideBySide, withEngines } from './chores.ts';
import type { Session } from './session.ts';

/**
 * Probes the stored analyses that have not been, newest first, and saves each as it is done. No score changes. A
 * failure is told and not thrown, since the games can still be explained from the lines that they have.
 */
export async function addReasons(
  { library, host, tell }: Session,
  selection: Selection,
  options: ChoreOptions,
): Promise<void> {
  async function probe(id: string, engines: EnginePool): Promise<void> {
    const game = findWholeGame(library, id);
    const analysis = game && loadOwnAnalysis(library, game);
    if (!game || !analysis || analysis.probes) return;
    const probes = await engines.run((engine) => probeErrors(game, analysis, engine));
    await library.write(() => keepProbes(library, id, analysis, probes), options.patienceMs);
  }

  const games = unprobedGames(library, selection);
  await withEngines(host, options, (engines) =>
    sideBySide(
      engines,
      games.map(({ id, plies }) => ({ size: plies, run: () => probe(id, engines) })),
      options,
    ),
  ).catch((error: unknown) => tell({ code: 'reasonsLacking', detail: messageOf(error) }));
}
