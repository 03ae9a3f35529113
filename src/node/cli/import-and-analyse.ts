import { localAnalyst } from '../../app/analysis/scheduler.ts';
import { resolvePlayerOf } from '../../app/players/players.ts';
import type { Session } from '../../app/session.ts';
import { Problem } from '../../problem.ts';
import { analyseWithProgress } from './commands/analyse.ts';
import { importWithProgress } from './commands/import.ts';
import { type FilterFlags, filterOf } from './filters.ts';
import type { AnalysisFlags, GlobalFlags, ReadingFlags, SettleFlag } from './options.ts';
import { warn } from './terminal.ts';
import { importSummary } from './views/intake.ts';

type Flags = GlobalFlags & AnalysisFlags & FilterFlags & SettleFlag & ReadingFlags;

/** The player is settled before the engine starts, so that a misspelt name costs no hour. */
export async function importAndAnalyse(session: Session, paths: string[], flags: Flags) {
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
