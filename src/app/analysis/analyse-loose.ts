import { analysisFromEvals } from '../../analysis/file-evals.ts';
import type { AnalysedGame, Effort } from '../../chess/evaluation.ts';
import type { Game } from '../../chess/game.ts';
import type { Say } from '../../notices/notice.ts';
import { isBeingPlayed } from '../../pgn/live.ts';
import type { Input } from '../../sources/input.ts';
import { type GameEntry, Intake, type ReadOptions, type Remarks } from '../intake/intake.ts';
import { looseSubject, type Subject } from '../players/subject.ts';
import type { Reasons } from './reasons.ts';
import {
  type AnalysisOutcome,
  progressMeter,
  type Run,
  runTasks,
  type StartAnalyst,
  type Task,
  type WorkProgress,
} from './scheduler.ts';

/**
 * Analyses games side by side, and delivers them one at a time in the order given. Nothing is stored. A file's scores
 * are explained by `reasons`, if there is one.
 */
export function analyseLoose<Item extends { game: Game }>(
  items: AsyncIterable<Item> | Iterable<Item>,
  { useEvals, reasons, ...run }: Run & { useEvals?: boolean; reasons?: Reasons },
  deliver: (item: Item, outcome: AnalysisOutcome) => Promise<void> | void,
): Promise<void> {
  const undelivered: { item: Item; outcome?: AnalysisOutcome }[] = [];
  let delivery = Promise.resolve();

  async function deliverFinished(): Promise<void> {
    for (let next = undelivered[0]; next?.outcome; next = undelivered[0]) {
      undelivered.shift();
      await deliver(next.item, next.outcome);
    }
  }

  async function* tasks(): AsyncGenerator<Task> {
    for await (const item of items) {
      const place: (typeof undelivered)[number] = { item };
      undelivered.push(place);
      const settle = (outcome: AnalysisOutcome) => {
        place.outcome = outcome;
        delivery = delivery.then(deliverFinished);
        return delivery;
      };
      const analysis = useEvals ? analysisFromEvals(item.game) : undefined;
      const scored = analysis && { game: item.game, analysis };
      if (isBeingPlayed(item.game)) await settle({ failure: { code: 'gameInProgress' } });
      else if (scored) await settle((await reasons?.explained(scored)) ?? scored);
      else yield { game: item.game, settle };
    }
  }

  return runTasks(tasks, run);
}

export interface ReviewOptions extends ReadOptions {
  effort: Effort;
  useEvals?: boolean;
  startAnalyst: StartAnalyst;
  reasons?: Reasons;
  /** Whose side to tell the games from. By default whoever plainly played most of them. */
  player?: string;
  onGame(analysed: AnalysedGame, subject: Subject | undefined): Promise<void>;
  /** For each stretch of games that is read ahead. */
  onProgress(progress: WorkProgress): void;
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
    if ('analysis' in outcome) await options.onGame({ game, analysis: outcome.analysis }, subject);
    else intake.record({ kind: 'skipped', file, line, notice: outcome.failure });
    finished(game.moves.length);
  });
  return intake.remarks;
}
