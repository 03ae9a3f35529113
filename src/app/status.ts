import type { Settings } from '../choices/settings.ts';
import { EVERY_GAME } from '../choices/view.ts';
import { countGames, type GameCounts, newestFailure } from '../store/listing.ts';
import type { AnalysisStatus } from './background.ts';
import type { Requested, Workspace } from './workspace.ts';

export interface Status {
  revision: number;
  counts: GameCounts;
  analysis: Omit<AnalysisStatus, 'problem'> & {
    problem: string | null;
    /** Why the newest of the failed games failed. */
    failure: string | null;
  };
  /** Single games that are being analysed on request, so that a page opened meanwhile can say so. */
  requested: Requested[];
  isReceiving: boolean;
  settings: Settings;
  cores: number;
}

/** Beside the roster, the player menu offers this many of the most frequent names. */
const OFFERED_NAMES = 6;

export function statusOf({ library, analysis, arrivals, requested, shared, host, say }: Workspace): Status {
  const counts = countGames(library, EVERY_GAME);
  const { problem } = analysis.status;
  const failure = counts.failed > 0 ? newestFailure(library) : null;
  return {
    revision: library.revision,
    counts,
    analysis: { ...analysis.status, problem: problem && say(problem), failure: failure && say(failure) },
    requested: [...requested],
    isReceiving: arrivals.some((arrival) => arrival.isRunning),
    settings: shared.settings(),
    cores: host.cores,
  };
}

export async function playerMenu(workspace: Workspace) {
  const { revision, value } = await workspace.company();
  const players = value.players.flatMap(({ name, games, onRoster }, rank) =>
    onRoster || rank < OFFERED_NAMES ? [{ name, games }] : [],
  );
  return { revision, usual: value.usual?.name ?? null, players };
}
