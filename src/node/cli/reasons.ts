import { addReasons, type Reasons, withReasons } from '../../app/analysis/reasons.ts';
import type { Session } from '../../app/session.ts';
import { counted, type Selection } from '../../choices/view.ts';
import { interrupted } from './interrupt.ts';
import type { EngineFlags, ReasonsFlag } from './options.ts';
import { showStatus } from './terminal.ts';
import { checkingLine, progressLine } from './views/progress.ts';

type Flags = EngineFlags & ReasonsFlag;

/** Enough for goals and proposals, and a wait of a few minutes at most. */
const GAMES_FOR_A_REPORT = 1000;

export async function addReasonsWithProgress(
  session: Session,
  selection: Selection,
  { reasons, workers }: Flags,
): Promise<void> {
  if (!reasons) return;
  await addReasons(session, selection, {
    workers,
    stop: interrupted,
    onProgress: (progress) => showStatus(progressLine(progress, 'Finding reasons')),
  });
}

/** For a command that checks the examples that it shows. With `--no-reasons` its work is given no `reasons`. */
export const withChecks = <T>(
  session: Session,
  flags: EngineFlags & Partial<ReasonsFlag>,
  work: (reasons: Reasons | undefined) => Promise<T>,
): Promise<T> =>
  withReasons({ ...session, workers: flags.workers }, (reasons) => {
    showChecking(reasons);
    return work(flags.reasons === false ? undefined : reasons);
  });

export function showChecking({ checker }: Reasons): void {
  checker.onProgress = () => showStatus(checkingLine(checker.progress, 'errors'));
}

/** Without them, older analyses would put lost games down to the wrong causes. */
export function addNewestReasons(session: Session, { player, filter }: Selection, flags: Flags): Promise<void> {
  const last = Math.min(filter.last ?? GAMES_FOR_A_REPORT, GAMES_FOR_A_REPORT);
  return addReasonsWithProgress(session, counted({ player, filter: { ...filter, last } }), flags);
}
