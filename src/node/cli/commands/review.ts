import { reviewFiles } from '../../../app/analysis/analyse-loose.ts';
import { withErrorsChecked } from '../../../app/analysis/checking.ts';
import { HumanModel } from '../../../app/analysis/human-model.ts';
import { type Reasons, withReasons } from '../../../app/analysis/reasons.ts';
import { localAnalyst } from '../../../app/analysis/scheduler.ts';
import { type Subject, viewpointOf } from '../../../app/players/subject.ts';
import { type AnalysedGame, checkAt } from '../../../chess/evaluation.ts';
import { reviewGame } from '../../../explain/review.ts';
import { annotatedPgn } from '../../../export/annotated-pgn.ts';
import { gradeMoves } from '../../../grading/grade.ts';
import { isError } from '../../../grading/labels.ts';
import { sayWith } from '../../../notices/notice.ts';
import { processEngines } from '../../engine-process.ts';
import { inputsAt } from '../../files.ts';
import { WEIGHTS_FILE } from '../../weights-file.ts';
import type { AnalysisFlags, CheckFlag, GlobalFlags, ReadingFlags, ReasonsFlag, ScaleFlag } from '../options.ts';
import { showChecking } from '../reasons.ts';
import { print, say, showStatus, tell, warn, write } from '../terminal.ts';
import { warnOfRemarks } from '../views/intake.ts';
import { progressLine } from '../views/progress.ts';
import { reviewText } from '../views/review.ts';

type Flags = GlobalFlags &
  AnalysisFlags &
  ScaleFlag &
  ReadingFlags &
  CheckFlag &
  ReasonsFlag & { player?: string; format: 'text' | 'pgn' | 'json' };

/** From this many games on, checking every error takes long enough to be told of beforehand. */
const MANY_GAMES = 20;

const countUnchecked = ({ game, analysis }: AnalysedGame, { scale }: Flags): number =>
  gradeMoves(game, analysis, scale).moves.filter(({ label }, ply) => isError(label) && !checkAt(analysis, ply)).length;

export async function run(flags: Flags, paths: string[]): Promise<void> {
  const format = flags.json ? 'json' : flags.format;
  const scope = flags.reasons ? flags.check : 'none';
  let [printed, unchecked] = [0, 0];

  const model = new HumanModel(WEIGHTS_FILE);
  let humanIn: ReturnType<HumanModel['forReviews']> | undefined;

  async function textOf(reasons: Reasons, given: AnalysedGame, subject: Subject | undefined): Promise<string> {
    humanIn ??= model.forReviews(subject, tell);
    const [viewpoint, isFirst] = [viewpointOf(given.game, subject), printed++ === 0];
    const analysed =
      scope === 'none'
        ? given
        : await withErrorsChecked(reasons, given, scope, {
            scale: flags.scale,
            viewpoint,
            humanAt: await humanIn(given),
          });
    unchecked += countUnchecked(analysed, flags);
    const [{ game, analysis }, humanAt] = [analysed, await humanIn(analysed)];
    if (format === 'pgn') return annotatedPgn(game, analysis, flags.scale, viewpoint, humanAt);
    const review = reviewGame(game, analysis, flags.scale, viewpoint, humanAt);
    if (format === 'json') return `${isFirst ? '{"games":[' : ','}${JSON.stringify(review)}`;
    return `${isFirst ? '' : '\n\n'}${reviewText(review)}\n`;
  }

  const engines = processEngines(flags);
  const remarks = await withReasons({ host: { ...engines, model }, tell, workers: flags.workers }, (reasons) =>
    reviewFiles(inputsAt(paths), say, {
      ...flags,
      reasons: flags.reasons ? reasons : undefined,
      startAnalyst: localAnalyst(engines, flags),
      onGame: async (analysed, subject) => write(await textOf(reasons, analysed, subject)),
      onProgress(progress) {
        const { done, total } = progress;
        if (printed === 0 && done === 0 && total >= MANY_GAMES && scope === 'all')
          tell({ code: 'checkingTakesLong', games: total });
        // Until a game is done there is no pace to tell.
        if (printed === 0) showChecking(reasons);
        else reasons.checker.onProgress = undefined;
        if (done > 0 && done < total) showStatus(progressLine(progress));
      },
    }),
  );
  warnOfRemarks(remarks);
  if (unchecked > 0) warn(sayWith({})({ code: 'errorsUnchecked', errors: unchecked }));
  if (printed === 0) process.exitCode = 1;
  if (format === 'json') await print(`${printed === 0 ? '{"games":[' : ''}],${JSON.stringify(remarks).slice(1)}`);
}
