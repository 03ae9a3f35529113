import { type AnalyseOptions, type AnalyseResult, analyseWaiting } from '../../app/analyse.ts';
import { startLocalAnalyst } from '../../engine/local-analyst.ts';
import type { Library } from '../../store/library.ts';
import { countGames } from '../../store/listing.ts';
import { count, duration } from '../../wording.ts';
import { stopOnInterrupt } from '../interrupt.ts';
import { type AnalysisFlags, engineOf, type FilterFlags, type GlobalFlags } from '../options.ts';
import { printResult, showStatus, warn } from '../terminal.ts';
import { progressLine } from '../views/progress.ts';
import { selectionOf, withLibrary } from '../with-library.ts';

type Flags = GlobalFlags &
  AnalysisFlags &
  FilterFlags & { limit?: number; redo?: boolean; queue?: string; wait: number };

export async function analyseWithProgress(
  library: Library,
  flags: AnalysisFlags,
  options: Partial<AnalyseOptions>,
): Promise<AnalyseResult> {
  const result = await analyseWaiting(library, {
    effort: flags.effort,
    startAnalyst: (games) => startLocalAnalyst(engineOf(flags), games),
    stop: stopOnInterrupt('Finishing the games in hand.'),
    onProgress: (progress) => showStatus(progressLine(progress)),
    ...options,
  });
  for (const { white, black, id, reason } of result.failed) warn(`Failed: ${white} – ${black} (${id}). ${reason}`);
  if (result.failed.length > 0) warn('Run `pawnprint analyse` to try those again, perhaps with another --engine.');
  return result;
}

function summary(
  library: Library,
  { analysed, failed, waiting }: AnalyseResult,
  flags: Flags,
  seconds: number,
): string {
  if (analysed + failed.length + waiting > 0) {
    const next =
      waiting > 0 ? `${count(waiting, 'game')} still waiting.` : 'See the findings with `pawnprint patterns`.';
    return `Analysed ${count(analysed, 'game')} at ${flags.effort} effort in ${duration(seconds)}. ${next}`;
  }
  if (countGames(library).games === 0)
    return 'The library is empty. Add games with `pawnprint import` or `pawnprint sync`.';
  return `No game is waiting at ${flags.effort} effort.${flags.redo ? '' : ' --redo also takes games that another engine, or a file, has scored.'}`;
}

export const run = (flags: Flags): Promise<void> =>
  withLibrary(flags, async (library) => {
    const { limit, redo, queue: address, wait: waitSeconds } = flags;
    const options: Partial<AnalyseOptions> = { limit, redo, selection: selectionOf(library, flags) };
    if (address !== undefined) {
      const { coordinate } = await import('../../app/queue.ts');
      options.startAnalyst = () => coordinate(library, engineOf(flags), { address, waitSeconds, onNotice: warn });
    }
    const start = performance.now();
    const result = await analyseWithProgress(library, flags, options);
    await printResult(flags.json, result, () => summary(library, result, flags, (performance.now() - start) / 1000));
    if (result.analysed === 0 && result.failed.length > 0) process.exitCode = 1;
  });
