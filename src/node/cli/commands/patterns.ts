import { findPatterns, requireAnalysedGames } from '../../../app/coaching/patterns.ts';
import { libraryPlayers, resolvePlayer } from '../../../app/players/players.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import type { AnalysisFlags, GlobalFlags, ReadingFlags, ReasonsFlag, ScaleFlag, SettleFlag } from '../options.ts';
import { addNewestReasons } from '../reasons.ts';
import { printResult } from '../terminal.ts';
import { patternsText } from '../views/patterns.ts';
import { withSession } from '../with-session.ts';

type Flags = GlobalFlags &
  AnalysisFlags &
  FilterFlags &
  ReasonsFlag &
  ScaleFlag &
  SettleFlag &
  ReadingFlags & { all?: boolean };

export const run = (flags: Flags, paths: string[]): Promise<void> =>
  withSession(flags, async (session) => {
    // Most runs are given no file, and need not load the readers.
    const imported =
      paths.length > 0
        ? await (await import('../import-and-analyse.ts')).importAndAnalyse(session, paths, flags)
        : null;
    const everybody = libraryPlayers(session.library);
    const player = imported?.player ?? resolvePlayer(session, flags.player, everybody);
    requireAnalysedGames(session, player);
    const view = { player, filter: filterOf(flags), scale: flags.scale };
    await addNewestReasons(session, view, flags);
    const report = await findPatterns(session, view, everybody);
    const skipped = imported?.skipped ?? [];
    await printResult(flags.json, { ...report, skipped }, (safe) => patternsText(safe, flags.all));
  });
