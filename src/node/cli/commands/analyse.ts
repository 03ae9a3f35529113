import { analyseWaiting, type StoredAnalysisOptions } from '../../../app/analysis/analyse-stored.ts';
import { localAnalyst, type StartAnalyst } from '../../../app/analysis/scheduler.ts';
import { settleSharedMoves } from '../../../app/analysis/settle.ts';
import { gameCounts } from '../../../app/library/games.ts';
import { libraryPlace } from '../../../app/library/open.ts';
import { resolveSelection } from '../../../app/players/players.ts';
import type { Session } from '../../../app/session.ts';
import { EVERY_GAME, type Selection } from '../../../choices/view.ts';
import { count, duration } from '../../../wording.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import { stopOnInterrupt } from '../interrupt.ts';
import type { AnalysisFlags, GlobalFlags, ReasonsFlag, SettleFlag } from '../options.ts';
import { addReasonsWithProgress } from '../reasons.ts';
import { printResult, say, showStatus, tell, warn } from '../terminal.ts';
import { progressLine, settlingLine } from '../views/progress.ts';
import { withSession } from '../with-session.ts';

type Flags = GlobalFlags &
  AnalysisFlags &
  ReasonsFlag &
  SettleFlag &
  FilterFlags & { limit?: number; redo?: boolean; queue?: string; wait: number };

export async function analyseWithProgress(
  session: Session,
  selection: Selection,
  { settle, workers, ...options }: StoredAnalysisOptions & SettleFlag & Pick<AnalysisFlags, 'workers'>,
) {
  const stop = stopOnInterrupt('Finishing the games in hand.');
  const result = await analyseWaiting(session, selection, {
    ...options,
    stop,
    onProgress: (progress) => showStatus(progressLine(progress)),
  });
  const failed = result.failed.map(({ failure, ...game }) => ({ ...game, reason: say(failure) }));
  for (const { white, black, id, reason } of failed) warn(`Failed: ${white} – ${black} (${id}). ${reason}`);
  const isDone = result.waiting <= failed.length && !stop.aborted;
  // A limited run that found nothing to do should not go on to keep the machine busy.
  if (settle && isDone && (options.limit === undefined || result.analysed > 0))
    await settleSharedMoves(session, { workers, stop, onProgress: (progress) => showStatus(settlingLine(progress)) });
  return { ...result, failed };
}

function analystFor(session: Session, { workers, queue: address, wait: waitSeconds }: Flags): StartAnalyst {
  const local = localAnalyst(session.host, { workers });
  if (address === undefined) return local;
  return async () => {
    const { coordinate } = await import('../../queue/roles.ts');
    return coordinate(local, { address, waitSeconds, scope: libraryPlace(session), onNotice: tell });
  };
}

function nothingToDo(session: Session, { effort, redo }: Flags): string {
  if (gameCounts(session, EVERY_GAME).games === 0)
    return 'The library is empty. Add games with `pawnprint import` or `pawnprint sync`.';
  return `No game is waiting at ${effort} effort.${redo ? '' : ' --redo also takes games that another engine, or a file, has scored.'}`;
}

export const run = (flags: Flags): Promise<void> =>
  withSession(flags, async (session) => {
    const { effort, limit, redo, settle, workers } = flags;
    const selection = resolveSelection(session, flags.player, filterOf(flags));
    const start = performance.now();
    const result = await analyseWithProgress(session, selection, {
      effort,
      limit,
      redo,
      settle,
      workers,
      startAnalyst: analystFor(session, flags),
    });
    // A run that was limited or stopped, or handed to other machines, should not go on to keep this one busy.
    if (result.waiting === 0 && limit === undefined && flags.queue === undefined)
      await addReasonsWithProgress(session, selection, flags);
    if (result.analysed === 0 && result.failed.length > 0) process.exitCode = 1;
    await printResult(flags.json, result, ({ analysed, failed, waiting }) => {
      if (analysed + failed.length + waiting === 0) return nothingToDo(session, flags);
      const next =
        waiting > 0
          ? `${count(waiting, 'game')} still waiting.`
          : 'See what costs you games with `pawnprint patterns`.';
      return `Analysed ${count(analysed, 'game')} at ${effort} effort in ${duration((performance.now() - start) / 1000)}. ${next}`;
    });
  });
