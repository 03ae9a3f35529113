import { requireAnalysedGames } from '../../app/coaching/patterns.ts';
import { libraryPlayers, resolvePlayer } from '../../app/players/players.ts';
import type { Session } from '../../app/session.ts';
import { type FilterFlags, filterOf } from './filters.ts';
import type { AnalysisFlags, GlobalFlags, ReadingFlags, ReasonsFlag, ScaleFlag, SettleFlag } from './options.ts';
import { addNewestReasons } from './reasons.ts';

export type TellingFlags = GlobalFlags &
  AnalysisFlags &
  FilterFlags &
  ReasonsFlag &
  ScaleFlag &
  SettleFlag &
  ReadingFlags & { all?: boolean };

/** For a command that tells of one player's games, after importing and analysing any that it is given. */
export async function gamesToTell(session: Session, paths: string[], flags: TellingFlags) {
  // Most runs are given no file, and need not load the readers.
  const imported =
    paths.length > 0 ? await (await import('./import-and-analyse.ts')).importAndAnalyse(session, paths, flags) : null;
  const everybody = libraryPlayers(session.library);
  const player = imported?.player ?? resolvePlayer(session, flags.player, everybody);
  requireAnalysedGames(session, player);
  const view = { player, filter: filterOf(flags), scale: flags.scale };
  await addNewestReasons(session, view, flags);
  return { view, everybody, skipped: imported?.skipped ?? [] };
}
