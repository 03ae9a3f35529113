import { reviewFiles } from '../../../app/analysis/analyse-loose.ts';
import { HumanModel } from '../../../app/analysis/human-model.ts';
import { withReasons } from '../../../app/analysis/reasons.ts';
import { localAnalyst } from '../../../app/analysis/scheduler.ts';
import { type Subject, viewpointOf } from '../../../app/players/subject.ts';
import type { AnalysedGame } from '../../../chess/evaluation.ts';
import { reviewGame } from '../../../explain/review.ts';
import { annotatedPgn } from '../../../export/annotated-pgn.ts';
import { processEngines } from '../../engine-process.ts';
import { inputsAt } from '../../files.ts';
import { WEIGHTS_FILE } from '../../weights-file.ts';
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

  const model = new HumanModel(WEIGHTS_FILE);
  let humanIn: ReturnType<HumanModel['forReviews']> | undefined;

  async function textOf(analysed: AnalysedGame, subject: Subject | undefined, isFirst: boolean): Promise<string> {
    humanIn ??= model.forReviews(subject, tell);
    const [{ game, analysis }, humanAt] = [analysed, await humanIn(analysed)];
    const viewpoint = viewpointOf(game, subject);
    if (format === 'pgn') return annotatedPgn(game, analysis, flags.scale, viewpoint, humanAt);
    const review = reviewGame(game, analysis, flags.scale, viewpoint, humanAt);
    if (format === 'json') return `${isFirst ? '{"games":[' : ','}${JSON.stringify(review)}`;
    return `${isFirst ? '' : '\n\n'}${reviewText(review)}\n`;
  }

  const engines = processEngines(flags);
  const remarks = await withReasons(engines, tell, (reasons) =>
    reviewFiles(inputsAt(paths), say, {
      ...flags,
      reasons: flags.reasons ? reasons : undefined,
      startAnalyst: localAnalyst(engines, flags),
      onGame: async (analysed, subject) => write(await textOf(analysed, subject, printed++ === 0)),
      onProgress: (progress) =>
        progress.done > 0 && progress.done < progress.total && showStatus(progressLine(progress)),
    }),
  );
  warnOfRemarks(remarks);
  if (printed === 0) process.exitCode = 1;
  if (format === 'json') await print(`${printed === 0 ? '{"games":[' : ''}],${JSON.stringify(remarks).slice(1)}`);
}
