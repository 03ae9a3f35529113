import { localAnalyst } from '../../../app/analyst.ts';
import { reviewFiles } from '../../../app/review-files.ts';
import type { AnalysedGame } from '../../../chess/evaluation.ts';
import { reviewGame } from '../../../explain/review.ts';
import { annotatedPgn } from '../../../export/annotated-pgn.ts';
import { processEngines } from '../../engine-process.ts';
import { inputsAt } from '../../files.ts';
import type { AnalysisFlags, GlobalFlags, ReadingFlags, ScaleFlag } from '../options.ts';
import { print, say, showStatus, write } from '../terminal.ts';
import { warnOfRemarks } from '../views/intake.ts';
import { progressLine } from '../views/progress.ts';
import { reviewText } from '../views/review.ts';

type Flags = GlobalFlags & AnalysisFlags & ScaleFlag & ReadingFlags & { format: 'text' | 'pgn' | 'json' };

export async function run(flags: Flags, paths: string[]): Promise<void> {
  const format = flags.json ? 'json' : flags.format;
  let printed = 0;

  function textOf({ game, analysis }: AnalysedGame, isFirst: boolean): string {
    if (format === 'pgn') return annotatedPgn(game, analysis, flags.scale);
    const review = reviewGame(game, analysis, flags.scale);
    if (format === 'json') return `${isFirst ? '{"games":[' : ','}${JSON.stringify(review)}`;
    return `${isFirst ? '' : '\n\n'}${reviewText(review)}\n`;
  }

  const remarks = await reviewFiles(inputsAt(paths), say, {
    ...flags,
    startAnalyst: localAnalyst(processEngines(flags), flags),
    onGame: (analysed) => write(textOf(analysed, printed++ === 0)),
    onProgress: (progress) => progress.done > 0 && progress.done < progress.total && showStatus(progressLine(progress)),
  });
  warnOfRemarks(remarks);
  if (printed === 0) process.exitCode = 1;
  if (format === 'json') await print(`${printed === 0 ? '{"games":[' : ''}],${JSON.stringify(remarks).slice(1)}`);
}
