import { analyseLoose } from './app/analysis/analyse-loose.ts';
import { HumanModel } from './app/analysis/human-model.ts';
import { withReasons } from './app/analysis/reasons.ts';
import { localAnalyst } from './app/analysis/scheduler.ts';
import { settleLoose } from './app/analysis/settle.ts';
import { findLoosePatterns } from './app/coaching/loose-patterns.ts';
import { looseSources, wholeProfileOf } from './app/coaching/profile.ts';
import { Intake, type ReadOptions, type Remark } from './app/intake/intake.ts';
import { subjectNamed, viewpointOf } from './app/players/subject.ts';
import type { AnalysedGame, Analysis, Effort } from './chess/evaluation.ts';
import type { Game } from './chess/game.ts';
import type { GoalRequest } from './coaching/aims.ts';
import type { PatternReport } from './coaching/pattern-report.ts';
import type { WholeProfile as Profile } from './coaching/profile/shown.ts';
import { type Review, reviewGame } from './explain/review.ts';
import { gradeMoves } from './grading/grade.ts';
import { isError, SCALES, type Scale } from './grading/labels.ts';
import { levelsIn } from './human/level.ts';
import { humanMoves } from './human/moves.ts';
import { parseWeights } from './human/weights.ts';
import { processEngines } from './node/engine-process.ts';
import { inputsAt } from './node/files.ts';
import { readWeights } from './node/weights-file.ts';
import { type Code, sayWith } from './notices/notice.ts';
import { once } from './once.ts';
import { idOf } from './pgn/identity.ts';
import { noticeOf } from './problem.ts';
import { type Input, inputOf } from './sources/input.ts';

export type { GameEnding } from './chess/ending.ts';
export type { Score } from './chess/score.ts';
export type { Cost, Costs } from './coaching/costs.ts';
export type { Goal } from './coaching/goals.ts';
export type { Skill } from './coaching/profile/profile.ts';
export type { Progress } from './coaching/progress.ts';
export type { Cause } from './explain/causes.ts';
export type { Moment } from './explain/moments.ts';
export type { ReviewedMove } from './explain/reviewed-move.ts';
export type { Story } from './explain/words/story.ts';
export type { Label } from './grading/labels.ts';
export type { HumanMove } from './human/moves.ts';
export type { Habit, Repeat } from './openings/habits/shown.ts';
export type { Finding } from './patterns/findings/findings.ts';
export { Problem } from './problem.ts';
export type { AnalysedGame, Analysis, Effort, Game, PatternReport, Profile, ReadOptions, Review, Scale };

/** A skipped game, or a note. */
export type Skipped = Omit<Remark, 'code'> & { code?: Code };

export interface GamesRead {
  games: Game[];
  skipped: Skipped[];
  /** Repairs, and text that was passed over. */
  notes: Skipped[];
}

const say = sayWith({
  notUtf8: () => 'If that is wrong, pass its code page as the `encoding` option.',
  encodingUnsure: () => 'Pass the one that reads it rightly as the `encoding` option.',
});

/** What findings call a game that has no `id`. A library gives it the same one. */
export const gameIdOf = (game: Game): string => idOf(game);

async function read(inputs: Input[], options: ReadOptions): Promise<GamesRead> {
  const intake = new Intake(say);
  const games: Game[] = [];
  for await (const { game } of intake.read(inputs, options)) games.push({ id: gameIdOf(game), ...game });
  return { games, ...intake.remarks };
}

/** Reads files and folders, in every form that `pawnprint import` takes. Options go last. */
export function readGames(...given: string[] | [...paths: string[], options: ReadOptions]): Promise<GamesRead> {
  const paths = given.flatMap((each) => (typeof each === 'string' ? each : []));
  const [options = {}] = given.flatMap((each) => (typeof each === 'string' ? [] : each));
  return read(inputsAt(paths), options);
}

/** Reads PGN, or a file's bytes, from memory. */
export const parseGames = (content: string | Uint8Array, options: ReadOptions = {}): Promise<GamesRead> =>
  read([inputOf('The text', content)], options);

export interface AnalyseOptions {
  /** By default `standard`. */
  effort?: Effort;
  /** By default one for each core. */
  workers?: number;
  /** The path of a UCI engine. By default the embedded Stockfish. */
  engine?: string;
  syzygy?: string;
  /** Take a game's `[%eval]` comments as its analysis, if it has them all. */
  useEvals?: boolean;
  /** False leaves the errors unchecked, which is enough for counting them. */
  check?: boolean;
  /** False does the same, and with `useEvals` spares the engine altogether, which leaves no better moves or causes. */
  reasons?: boolean;
  onProgress?: (done: number, total: number) => void;
}

/** On either scale, since that is chosen only when a game is graded. */
const errorsOf = ({ game, analysis }: AnalysedGame): number[] =>
  SCALES.flatMap((scale) =>
    gradeMoves(game, analysis, scale).moves.flatMap(({ label }, ply) => (isError(label) ? ply : [])),
  );

/** `analysed` is in the order given. A game that the engine fails on twice is in `failed` instead. */
export async function analyseGames(
  games: readonly Game[],
  {
    effort = 'standard',
    workers,
    engine,
    syzygy,
    useEvals,
    reasons: wantsReasons = true,
    check = true,
    onProgress,
  }: AnalyseOptions = {},
): Promise<{ analysed: AnalysedGame[]; failed: { game: Game; reason: string }[]; notes: string[] }> {
  const analysed: AnalysedGame[] = [];
  const failed: { game: Game; reason: string }[] = [];
  const engines = processEngines({ engine, syzygy });
  const startAnalyst = () => localAnalyst(engines, { workers })(games.length);
  const items = games.map((game) => ({ game }));
  const notes: string[] = [];
  await withReasons({ host: { ...engines, model }, tell: (notice) => notes.push(say(notice)), workers }, (reasons) => {
    const run = { effort, useEvals, startAnalyst, reasons: wantsReasons ? reasons : undefined };
    return analyseLoose(items, run, async ({ game }, outcome) => {
      const keep = (scored: AnalysedGame) =>
        check && wantsReasons ? reasons.checked(scored, errorsOf(scored)) : scored;
      if ('analysis' in outcome) analysed.push(await keep({ game, analysis: outcome.analysis }));
      else failed.push({ game, reason: say(outcome.failure) });
      onProgress?.(analysed.length + failed.length, games.length);
    });
  });
  return { analysed, failed, notes };
}

/** Searches each error deeply that has not been, as `analyseGames` does by default. */
export async function checkGames(
  games: readonly AnalysedGame[],
  { workers, engine, syzygy, onProgress }: Pick<AnalyseOptions, 'workers' | 'engine' | 'syzygy' | 'onProgress'> = {},
): Promise<AnalysedGame[]> {
  const host = { ...processEngines({ engine, syzygy }), model };
  return withReasons({ host, tell: () => {}, workers }, async ({ checker }) => {
    const checked: AnalysedGame[] = [];
    for (const game of games) {
      checked.push(await checker.checked(game, errorsOf(game)));
      onProgress?.(checked.length, games.length);
    }
    return checked;
  });
}

/** Gives each move that several of the games share one verdict, as a library does. Copies of a game count once. */
export const settleGames = (
  games: readonly AnalysedGame[],
  { workers, engine, syzygy }: Pick<AnalyseOptions, 'workers' | 'engine' | 'syzygy'> = {},
): Promise<AnalysedGame[]> => settleLoose(games, processEngines({ engine, syzygy }), { workers });

/** If they cannot be had, that is told once. */
const weights = once(() => {
  try {
    return { usable: parseWeights(readWeights()) };
  } catch (error) {
    process.emitWarning(say(noticeOf(error)));
    return {};
  }
});

export interface GradeOptions {
  /** Is spoken to as "you". */
  player?: string;
  /** That player's, in place of the rating in the game. */
  level?: number;
}

/** Everything there is to say about one analysed game, without the engine. */
export function gradeGame(
  game: Game,
  analysis: Analysis,
  scale: Scale = 'centipawn',
  { player, level }: GradeOptions = {},
): Review {
  const viewpoint = player === undefined ? undefined : viewpointOf(game, subjectNamed(player, game));
  const levels = levelsIn(game, viewpoint && level !== undefined ? { color: viewpoint.color, level } : undefined);
  const { usable } = weights();
  return reviewGame(game, analysis, scale, viewpoint, usable && humanMoves(usable, { game, analysis }, levels));
}

export interface PatternOptions {
  player?: string;
  scale?: Scale;
  goals?: readonly GoalRequest[];
  /** Games against computers. By default they are left out, with a note. */
  computers?: 'include' | 'exclude' | 'only';
}

export const findPatterns = (
  games: readonly AnalysedGame[],
  { player, scale = 'centipawn', goals = [], computers }: PatternOptions = {},
): PatternReport => findLoosePatterns(games, { name: player, scale, goals, computers }, say);

export interface ProfileOptions extends Omit<PatternOptions, 'goals'> {
  /** The rating to aim for. By default it is 200 above the player's. */
  target?: number;
}

const model = new HumanModel({ read: async () => readWeights(), isAtHand: async () => true });

/** The player's skills against their peers, and what the next level does better. It needs no engine. */
export async function findProfile(
  games: readonly AnalysedGame[],
  { player, scale = 'centipawn', computers, target }: ProfileOptions = {},
): Promise<Profile> {
  return wholeProfileOf(looseSources(games, { name: player, scale, computers }, { model, say }), target);
}
