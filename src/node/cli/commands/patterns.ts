import { localAnalyst } from '../../../app/analyst.ts';
import { findPatterns, requireAnalysedGames } from '../../../app/patterns.ts';
import { resolvePlayer, resolvePlayerOf } from '../../../app/players.ts';
import type { Session } from '../../../app/session.ts';
import { Problem } from '../../../problem.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import type { AnalysisFlags, GlobalFlags, ReadingFlags, ReasonsFlag, ScaleFlag, SettleFlag } from '../options.ts';
import { addNewestReasons } from '../reasons.ts';
import { printResult, warn } from '../terminal.ts';
import { importSummary } from '../views/intake.ts';
import { patternsText } from '../views/patterns.ts';
import { withSession } from '../with-session.ts';
import { analyseWithProgress } from './analyse.ts';
import { importWithProgress } from './import.ts';

type Flags = GlobalFlags &
  AnalysisFlags &
  FilterFlags &
  ReasonsFlag &
  ScaleFlag &
  SettleFlag &
  ReadingFlags & { all?: boolean };

/** The player is settled before the engine starts, so that a misspelt name costs no hour. */
async function importAndAnalyse(session: Session, paths: string[], flags: Flags) {
  const ids: string[] = [];
  const result = await importWithProgress(session, paths, { ...flags, onGame: (id) => ids.push(id) });
  if (ids.length === 0) throw new Problem({ code: 'noGameRead' });
  warn(importSummary(result));
  const player = resolvePlayerOf(session, ids, flags.player);
  const { effort, settle, workers } = flags;
  const options = { effort, settle, workers, startAnalyst: localAnalyst(session.host, flags) };
  await analyseWithProgress(session, { player, filter: { ...filterOf(flags), ids } }, options);
  return { player, skipped: result.skipped };
}

export const run = (flags: Flags, paths: string[]): Promise<void> =>
  withSession(flags, async (session) => {
    const { player, skipped } =
      paths.length > 0
        ? await importAndAnalyse(session, paths, flags)
        : { player: resolvePlayer(session, flags.player), skipped: [] };
    requireAnalysedGames(session, player);
    const view = { player, filter: filterOf(flags), scale: flags.scale };
    await addNewestReasons(session, view, flags);
    const report = await findPatterns(session, view);
    await printResult(flags.json, { ...report, skipped }, (safe) => patternsText(safe, flags.all));
  });
