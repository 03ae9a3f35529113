import type { Effort } from '../chess/evaluation.ts';
import type { Selection } from '../choices/view.ts';
import type { Notice } from '../notices/notice.ts';
import { sleep } from '../pause.ts';
import { isBeingPlayed } from '../pgn/live.ts';
import { saveFailure } from '../store/analyses.ts';
import { damageOf, findGameOrDamage, findWholeGame, type StoredGame } from '../store/games.ts';
import type { Library } from '../store/library.ts';
import { type Wanted, waitingGames } from '../store/waiting.ts';
import { keepAnalysis } from './analyses.ts';
import type { StartAnalyst } from './analyst.ts';
import { Claims } from './claims.ts';
import { listedPlayers } from './players.ts';
import { type Progress, progressMeter } from './progress.ts';
import { type Outcome, runTasks, type Task } from './scheduler.ts';
import type { Session } from './session.ts';

export interface AnalyseOptions {
  effort: Effort;
  startAnalyst: StartAnalyst;
  limit?: number;
  /** Also analyse games that only another evaluator has scored. */
  redo?: boolean;
  /** The ids of games to leave alone. */
  except?: ReadonlySet<string>;
  /** The ids of games to take before the newest. It is asked only if enough are waiting for their order to matter. */
  first?: () => Promise<readonly string[]>;
  /** How long another program may keep the library locked. */
  patienceMs?: number;
  /** Once aborted, no further game is begun. */
  stop?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface AnalyseResult {
  analysed: number;
  failed: { id: string; white: string; black: string; failure: Notice }[];
  waiting: number;
}

type Waiting = ReturnType<typeof waitingGames>[number];

const HELD_PAUSE_MS = 300;
/** So many are done in the time that it takes to put them in order. */
const FEW_GAMES = 4;

function isLive(library: Library, { id, result }: Waiting): boolean {
  const game = result === '*' ? findWholeGame(library, id) : undefined;
  return game !== undefined && isBeingPlayed(game);
}

async function inOrder(games: Waiting[], first: AnalyseOptions['first']): Promise<Waiting[]> {
  if (!first || games.length <= FEW_GAMES) return games;
  // The order is a nicety. Whatever spoils it, the page that shows those games will report.
  const ids = await first().catch(() => []);
  const places = new Map([...new Set(ids)].map((id, place) => [id, place]));
  const placeOf = ({ id }: Waiting) => places.get(id) ?? places.size;
  return games.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Each player's first game, then each one's second, and so on. People not on the roster share one turn. */
function inTurns(library: Library, games: Waiting[]): Waiting[] {
  const playerOf = new Map(listedPlayers(library).flatMap(({ keys }, place) => keys.map((key) => [key, place])));
  const turnsTaken = new Map<number | undefined, number>();
  return games
    .map((game) => {
      const player = playerOf.get(game.white_who) ?? playerOf.get(game.black_who);
      const turn = turnsTaken.get(player) ?? 0;
      turnsTaken.set(player, turn + 1);
      return { game, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ game }) => game);
}

async function workThrough({ library, host }: Session, games: Waiting[], wanted: Wanted, options: AnalyseOptions) {
  const result: Omit<AnalyseResult, 'waiting'> = { analysed: 0, failed: [] };
  const lengths = games.map(({ plies }) => plies);
  const finished = progressMeter(lengths, options.onProgress);
  const claims = new Claims(library, host.claimant);
  const write = <T>(work: () => T) => library.write(work, options.patienceMs);

  function fail({ id, white, black }: Pick<StoredGame, 'id' | 'white' | 'black'>, failure: Notice): void {
    saveFailure(library, id, failure);
    result.failed.push({ id, white, black, failure });
  }

  function save(game: StoredGame, outcome: Outcome): void {
    claims.release(game.n);
    // The game may have been deleted or lengthened meanwhile.
    const current = findWholeGame(library, game.id);
    if (!current) return;
    if ('analysis' in outcome) result.analysed += Number(keepAnalysis(library, current, outcome.analysis));
    else fail(game, outcome.failure);
  }

  async function* tasks(halt: AbortSignal): AsyncGenerator<Task> {
    let round = games;
    while (round.length > 0) {
      const held: Waiting[] = [];
      for (const waiting of round) {
        if (halt.aborted) return;
        const claim = await write(() => claims.take(waiting.n, wanted));
        const game = claim === 'taken' ? findGameOrDamage(library, waiting.id) : undefined;
        if (game && 'isDamaged' in game) {
          await write(() => fail(game, damageOf(game)));
          finished(waiting.plies);
        } else if (game)
          yield { game, settle: (outcome) => write(() => save(game, outcome)).then(() => finished(waiting.plies)) };
        else if (claim === 'held') held.push(waiting);
        else finished(waiting.plies);
      }
      // Games that another program holds are waited for, in case it stops.
      if (held.length > 0) await sleep(HELD_PAUSE_MS);
      round = held;
    }
  }

  try {
    await runTasks(tasks, { ...options, startAnalyst: () => options.startAnalyst(games.length) });
    return result;
  } finally {
    claims.stopRenewing();
    // If this fails too, the claims lapse by themselves.
    if (!claims.isEmpty) await write(() => claims.release()).catch(() => {});
  }
}

/** Analyses what is waiting, by default newest first. Each game is saved as it finishes, so a stopped run loses nothing. */
export async function analyseWaiting(
  session: Session,
  selection: Selection,
  options: AnalyseOptions,
): Promise<AnalyseResult> {
  const { library } = session;
  // What there is to redo depends on the evaluator's name, which only a running engine can give.
  const early = options.redo ? await options.startAnalyst(1) : undefined;
  try {
    const wanted = { effort: options.effort, by: early?.evaluator };
    const waiting = () =>
      waitingGames(library, wanted, selection).filter(
        (game) => !options.except?.has(game.id) && !isLive(library, game),
      );
    const all = await inOrder(waiting(), options.first);
    // Games that failed before go last, or they would use up every `limit`.
    const groups = [all.filter(({ failure }) => failure === null), all.filter(({ failure }) => failure !== null)];
    const games = groups.flatMap((group) => inTurns(library, group)).slice(0, options.limit);
    if (games.length === 0) return { analysed: 0, failed: [], waiting: all.length };
    const startAnalyst: StartAnalyst = async (expected) => early ?? options.startAnalyst(expected);
    return { ...(await workThrough(session, games, wanted, { ...options, startAnalyst })), waiting: waiting().length };
  } finally {
    await early?.close();
  }
}
