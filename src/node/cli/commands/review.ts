import { reviewFiles } from '../../../app/analysis/analyse-loose.ts';
import { withReasons } from '../../../app/analysis/reasons.ts';
import { localAnalyst } from '../../../app/analysis/scheduler.ts';
import type { AnalysedGame } from '../../../chess/evaluation.ts';
import { reviewGame } from '../../../explain/review.ts';
import type { Viewpoint } from '../../../explain/story-input.ts';
import { annotatedPgn } from '../../../export/annotated-pgn.ts';
import { processEngines } from '../../engine-process.ts';
import { inputsAt } from '../../files.ts';
import type { AnalysisFlags, GlobalFlags, ReadingFlags, ReasonsFlag, ScaleFlag } from '../options.ts';
import { print, say, showStatus, tell, write } from '../terminal.ts';
import { warnOfRemarks } from '../views/intake.ts';
import { progressLine } from '../views/progress.ts';
import { reviewText } from '../views/review.ts';

type Flags = GlobalFlags &
  AnalysisFlags &
  ScaleFlag &
  ReadingFlags &
  ReasonsFlag & { player?: string; format: 'text' | 'pgn' | 'json' };

export async function run(flags: Flags, paths: string[]): Promise<void> {
  const format = flags.json ? 'json' : flags.format;
  let printed = 0;

  function textOf({ game, analysis }: AnalysedGame, viewpoint: Viewpoint | undefined, isFirst: boolean): string {
    if (format === 'pgn') return annotatedPgn(game, analysis, flags.scale, viewpoint);
    const review = reviewGame(game, analysis, flags.scale, viewpoint);
    if (format === 'json') return `${isFirst ? '{"games":[' : ','}${JSON.stringify(review)}`;
    return `${isFirst ? '' : '\n\n'}${reviewText(review)}\n`;
  }

  const engines = processEngines(flags);
  const remarks = await withReasons(engines, tell, (reasons) =>
    reviewFiles(inputsAt(paths), say, {
      ...flags,
      reasons: flags.reasons ? reasons : undefined,
      startAnalyst: localAnalyst(engines, flags),
      onGame: (analysed, viewpoint) => write(textOf(analysed, viewpoint, printed++ === 0)),
      onProgress: (progress) =>
        progress.done > 0 && progress.done < progress.total && showStatus(progressLine(progress)),
    }),
  );
  warnOfRemarks(remarks);
  if (printed === 0) process.exitCode = 1;
  if (format === 'json') await print(`${printed === 0 ? '{"games":[' : ''}],${JSON.stringify(remarks).slice(1)}`);
}
