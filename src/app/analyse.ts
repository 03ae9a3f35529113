import { setTimeout as sleep } from 'node:timers/promises';
import type { Analyst } from '../analysis/analyst.ts';
import type { Analysis, Effort } from '../chess/evaluation.ts';
import { nameKey } from '../chess/game.ts';
import { messageOf, Problem } from '../problem.ts';
import { saveAnalysis, saveFailure } from '../store/analyses.ts';
import type { Selection } from '../store/filter.ts';
import { findGame } from '../store/games.ts';
import type { Library } from '../store/library.ts';
import { loadRoster } from '../store/roster.ts';
import { Claims, type Wanted, waitingGames } from '../store/waiting.ts';

export interface Progress {
  done: number;
  total: number;
  gamesPerMinute: number | null;
  secondsLeft: number | null;
}

export interface AnalyseOptions {
  effort: Effort;
  /** Called only if there is work to do. */
  startAnalyst: (games: number) => Promise<Analyst>;
  selection?: Selection;
  limit?: number;
  /** Also analyse games that only another evaluator has scored. */
  redo?: boolean;
  skipFailed?: boolean;
  /** Once aborted, no further game is begun. */
  stop?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface AnalyseResult {
  analysed: number;
  failed: { id: string; white: string; black: string; reason: string }[];
  waiting: number;
}

type Waiting = ReturnType<typeof waitingGames>[number];

const HELD_PAUSE_MS = 300;

/** Each player's newest game, then each one's second newest, and so on. People not on the roster share one turn. */
function inTurns(library: Library, games: Waiting[]): Waiting[] {
  const playerOf = new Map(loadRoster(library).flatMap(({ id, names }) => names.map((name) => [nameKey(name), id])));
  const turnsTaken = new Map<number | undefined, number>();
  return games
    .map((game) => {
      const player = playerOf.get(game.white_key) ?? playerOf.get(game.black_key);
      const turn = turnsTaken.get(player) ?? 0;
      turnsTaken.set(player, turn + 1);
      return { game, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ game }) => game);
}

/** Time left goes by moves, since games differ tenfold in length. */
function progressMeter(games: readonly Waiting[], onProgress: AnalyseOptions['onProgress']) {
  const [start, total] = [performance.now(), games.length];
  const allPlies = games.reduce((sum, game) => sum + game.plies, 0);
  let [done, plies] = [0, 0];
  onProgress?.({ done, total, gamesPerMinute: null, secondsLeft: null });
  return (game: Waiting) => {
    const seconds = (performance.now() - start) / 1000;
    done++;
    plies += game.plies;
    onProgress?.({
      done,
      total,
      gamesPerMinute: (done * 60) / seconds,
      secondsLeft: (seconds * (allPlies - plies)) / plies,
    });
  };
}

async function workThrough(
  library: Library,
  analyst: Analyst,
  wanted: Wanted,
  games: Waiting[],
  options: AnalyseOptions,
) {
  const result: Omit<AnalyseResult, 'waiting'> = { analysed: 0, failed: [] };
  const finished = progressMeter(games, options.onProgress);
  const claims = new Claims(library);
  const queue = games.toReversed();
  const held: Waiting[] = [];
  const faults: unknown[] = [];

  async function analyseOne(id: string): Promise<void> {
    const game = findGame(library, id);
    if (!game) return;
    let analysis: Analysis;
    try {
      analysis = await analyst.analyse({ fen: game.fen, moves: game.moves, result: game.result }, wanted.effort);
    } catch (error) {
      if (options.stop?.aborted || faults.length > 0) return;
      if (error instanceof Problem) throw error;
      const reason = `The engine failed twice: ${messageOf(error)}.`;
      saveFailure(library, id, reason);
      result.failed.push({ id, white: game.white, black: game.black, reason });
      return;
    }
    if (saveAnalysis(library, id, analysis)) result.analysed++;
  }

  async function lane(): Promise<void> {
    while (!options.stop?.aborted && faults.length === 0) {
      // Games that another program holds are waited for, in case it stops.
      if (queue.length === 0 && held.length > 0) await sleep(HELD_PAUSE_MS);
      const game = queue.pop() ?? held.shift();
      if (!game) return;
      const claim = claims.take(game.id, wanted);
      if (claim === 'taken') {
        await analyseOne(game.id);
        claims.release(game.id);
      }
      if (claim === 'held') held.push(game);
      else finished(game);
      addLanes();
    }
  }

  const abandon = async (error: unknown) => {
    if (faults.push(error) === 1) await analyst.close();
  };
  const lanes: Promise<void>[] = [];
  // A queue's capacity grows as workers join.
  const addLanes = () => {
    while (lanes.length < Math.min(analyst.capacity, games.length))
      lanes.push(Promise.resolve().then(lane).catch(abandon));
  };
  addLanes();
  for (const running of lanes) await running;
  claims.close();
  if (faults.length > 0) throw faults[0];
  return result;
}

/** Analyses what is waiting, newest first. Each game is saved as it finishes, so a stopped run loses nothing. */
export async function analyseWaiting(library: Library, options: AnalyseOptions): Promise<AnalyseResult> {
  let analyst = options.redo ? await options.startAnalyst(1) : undefined;
  try {
    const wanted = { effort: options.effort, by: analyst?.evaluator };
    const waiting = () =>
      waitingGames(library, wanted, options.selection).filter((game) => !(options.skipFailed && game.failure));
    const all = waiting();
    // Games that failed before go last, or they would use up every `limit`.
    const ordered = [false, true].flatMap((hasFailed) =>
      inTurns(
        library,
        all.filter((game) => (game.failure !== null) === hasFailed),
      ),
    );
    const games = ordered.slice(0, options.limit);
    if (games.length === 0) return { analysed: 0, failed: [], waiting: all.length };
    analyst ??= await options.startAnalyst(games.length);
    return { ...(await workThrough(library, analyst, wanted, games, options)), waiting: waiting().length };
  } finally {
    await analyst?.close();
  }
}
