import type { AnalysedGame, Effort } from '../chess/evaluation.ts';
import type { Say } from '../notices/notice.ts';
import type { Input } from '../sources/input.ts';
import { analyseLoose } from './analyse-loose.ts';
import type { StartAnalyst } from './analyst.ts';
import { type GameEntry, Intake, type ReadOptions, type Remarks } from './intake.ts';
import { type Progress, progressMeter } from './progress.ts';

export interface ReviewOptions extends ReadOptions {
  effort: Effort;
  useEvals?: boolean;
  startAnalyst: StartAnalyst;
  onGame(analysed: AnalysedGame): Promise<void>;
  /** For each stretch of games that is read ahead. */
  onProgress(progress: Progress): void;
}

/** Up to this many games are read ahead, so that the time left can be told. */
const GAMES_READ_AHEAD = 5000;

/** Analyses the games of files without storing them. */
export async function reviewFiles(inputs: Iterable<Input>, say: Say, options: ReviewOptions): Promise<Remarks> {
  const intake = new Intake(say);
  let expected = 0;

  async function* metered(stretch: GameEntry[]) {
    const lengths = stretch.map(({ game }) => game.moves.length);
    const finished = progressMeter(lengths, options.onProgress);
    expected = stretch.length;
    for (const entry of stretch) yield { ...entry, finished };
  }

  async function* entries() {
    const stretch: GameEntry[] = [];
    for await (const entry of intake.read(inputs, options)) {
      if (stretch.push(entry) === GAMES_READ_AHEAD) yield* metered(stretch.splice(0));
    }
    if (stretch.length > 0) yield* metered(stretch);
  }

  const run = {
    effort: options.effort,
    useEvals: options.useEvals,
    startAnalyst: () => options.startAnalyst(expected),
  };
  await analyseLoose(entries(), run, async ({ game, file, line, finished }, outcome) => {
    if ('analysis' in outcome) await options.onGame({ game, analysis: outcome.analysis });
    else intake.record({ kind: 'skipped', file, line, notice: outcome.failure });
    finished(game.moves.length);
  });
  return intake.remarks;
}
