import type { AnalysedGame, Effort } from '../chess/evaluation.ts';
import type { Teller } from '../explain/tale.ts';
import type { Say } from '../notices/notice.ts';
import type { Input } from '../sources/input.ts';
import { analyseLoose } from './analyse-loose.ts';
import type { StartAnalyst } from './analyst.ts';
import { type GameEntry, Intake, type ReadOptions, type Remarks } from './intake.ts';
import { type Progress, progressMeter } from './progress.ts';
import type { Reasons } from './reasons.ts';
import { looseSubject, type Subject, tellerOf } from './teller.ts';

export interface ReviewOptions extends ReadOptions {
  effort: Effort;
  useEvals?: boolean;
  startAnalyst: StartAnalyst;
  reasons?: Reasons;
  /** Whose side to tell the games from. By default whoever plainly played most of them. */
  player?: string;
  onGame(analysed: AnalysedGame, teller: Teller | undefined): Promise<void>;
  /** For each stretch of games that is read ahead. */
  onProgress(progress: Progress): void;
}

/** Up to this many games are read ahead, so that the time left can be told. */
const GAMES_READ_AHEAD = 5000;

/** Analyses the games of files without storing them. */
export async function reviewFiles(inputs: Iterable<Input>, say: Say, options: ReviewOptions): Promise<Remarks> {
  const intake = new Intake(say);
  let expected = 0;
  let subject: Subject | undefined;

  async function* metered(stretch: GameEntry[]) {
    const lengths = stretch.map(({ game }) => game.moves.length);
    const finished = progressMeter(lengths, options.onProgress);
    expected = stretch.length;
    subject ??= looseSubject(
      stretch.map(({ game }) => game),
      options.player,
    );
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
    reasons: options.reasons,
    startAnalyst: () => options.startAnalyst(expected),
  };
  await analyseLoose(entries(), run, async ({ game, file, line, finished }, outcome) => {
    if ('analysis' in outcome) await options.onGame({ game, analysis: outcome.analysis }, tellerOf(game, subject));
    else intake.record({ kind: 'skipped', file, line, notice: outcome.failure });
    finished(game.moves.length);
  });
  return intake.remarks;
}
