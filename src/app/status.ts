import type { SettingName, Settings } from '../choices/settings.ts';
import { EVERY_GAME } from '../choices/view.ts';
import { countPairs } from '../store/copies.ts';
import { countGames, type GameCounts, newestFailure } from '../store/listing.ts';
import type { AnalysisStatus } from './analysis/background.ts';
import type { Arrival } from './intake/arrivals.ts';
import { runningSyncs } from './intake/background-sync.ts';
import { mistypedPlayer } from './intake/own-account.ts';
import type { ExportProgress } from './library/export.ts';
import { doubtfulAccount } from './players/people.ts';
import { namesakesAmong } from './players/players.ts';
import { playerCalled, suggest } from './players/whose-games.ts';
import { knownPlayers } from './views.ts';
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
  /** The files of games that are being written. Games that lack their reasons need the engine, and take minutes. */
  exports: ExportProgress[];
  isReceiving: boolean;
  /** The syncs that are running or waiting their turn. */
  syncs: Pick<Arrival, 'id' | 'title' | 'games' | 'message' | 'isResumed'>[];
  /** A player whom the user may have fetched by mistake. */
  mistyped: string | null;
  /** How many pairs of games may be one game. */
  pairs: number;
  settings: Settings;
  /** Those that this host can do nothing with. */
  unusedSettings: SettingName[];
  cores: number;
}

/** Beside the roster, the player menu offers this many of the most frequent names. */
const OFFERED_NAMES = 6;

export function statusOf(workspace: Workspace): Status {
  const { library, analysis, arrivals, requested, host, say } = workspace;
  const counts = countGames(library, EVERY_GAME);
  const { problem } = analysis.status;
  const failure = counts.failed > 0 ? newestFailure(library) : null;
  return {
    revision: library.revision,
    counts,
    analysis: { ...analysis.status, problem: problem && say(problem), failure: failure && say(failure) },
    requested: [...requested],
    exports: [...workspace.exports],
    isReceiving: arrivals.running.length > 0,
    syncs: runningSyncs(workspace),
    mistyped: mistypedPlayer(workspace),
    pairs: countPairs(library),
    settings: workspace.settings(),
    unusedSettings: host.sites.isCrossOrigin ? ['contact'] : [],
    cores: host.cores,
  };
}

/** `chosen` is who the name `asked` is, or null if nobody has it any more. */
export async function playerMenu(workspace: Workspace, asked: string | undefined) {
  const { revision, value } = await knownPlayers(workspace);
  const { usual, isGuess } = value;
  const chosen = asked === undefined ? usual : playerCalled(value.players, asked);
  const players = value.players.flatMap((player, rank) =>
    player.onRoster || player === usual || rank < OFFERED_NAMES
      ? [{ name: player.name, games: player.games, onRoster: player.onRoster }]
      : [],
  );
  return {
    revision,
    usual: usual?.name ?? null,
    isGuess,
    chosen: chosen?.name ?? null,
    mayAlsoBe: chosen ? suggest(namesakesAmong(workspace.library, value.players)(chosen).open) : [],
    mayNotBe: chosen ? doubtfulAccount(chosen) : null,
    players,
  };
}
