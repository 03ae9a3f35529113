import type { Effort } from '../../chess/evaluation.ts';
import type { Selection } from '../../choices/view.ts';
import type { Notice } from '../../notices/notice.ts';
import { sleep } from '../../pause.ts';
import { isBeingPlayed } from '../../pgn/live.ts';
import { saveFailure } from '../../store/analyses.ts';
import { deleteClaims, loadClaim, renewClaims, saveClaim } from '../../store/claims.ts';
import { damageOf, findGameOrDamage, findWholeGame, type StoredGame } from '../../store/games.ts';
import type { Library } from '../../store/library.ts';
import { isWaiting, type Wanted, waitingGames } from '../../store/waiting.ts';
import type { Claimant } from '../host.ts';
import { listedPlayers } from '../players/players.ts';
import type { Session } from '../session.ts';
import { keepAnalysis } from './analyses.ts';
import {
  type AnalysisOutcome,
  progressMeter,
  runTasks,
  type StartAnalyst,
  type Task,
  type WorkProgress,
} from './scheduler.ts';

const LEASE_MS = 120_000;

/**
 * Keeps two programs on one library from analysing the same game. A dead program's claims are void at once. Call the
 * methods inside a write.
 */
class Claims {
  readonly #library: Library;
  readonly #claimant: Claimant;
  readonly #owner = crypto.randomUUID();
  readonly #held = new Set<number>();
  readonly #heartbeat = setInterval(() => this.#renew(), LEASE_MS / 4);

  constructor(library: Library, claimant: Claimant) {
    this.#library = library;
    this.#claimant = claimant;
  }

  get isEmpty(): boolean {
    return this.#held.size === 0;
  }

  take(game: number, wanted: Wanted): 'taken' | 'held' | 'done' {
    if (!isWaiting(this.#library, wanted, game)) return 'done';
    const { machine, process, isRunning } = this.#claimant;
    const claim = loadClaim(this.#library, game);
    if (claim && claim.expires_at > Date.now() && (claim.host !== machine || isRunning(claim.pid))) return 'held';
    saveClaim(this.#library, {
      game,
      owner: this.#owner,
      host: machine,
      pid: process,
      expires_at: Date.now() + LEASE_MS,
    });
    this.#held.add(game);
    return 'taken';
  }

  /** Without a game, all that are held. */
  release(game?: number): void {
    deleteClaims(this.#library, this.#owner, game);
    if (game !== undefined) this.#held.delete(game);
  }

  stopRenewing(): void {
    clearInterval(this.#heartbeat);
  }

  #renew(): void {
    // Saving the next game meets the same fault, and reports it.
    this.#library.write(() => renewClaims(this.#library, this.#owner, Date.now() + LEASE_MS)).catch(() => {});
  }
}

export interface StoredAnalysisOptions {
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
  onProgress?: (progress: WorkProgress) => void;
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

async function inOrder(games: Waiting[], first: StoredAnalysisOptions['first']): Promise<Waiting[]> {
  if (!first || games.length <= FEW_GAMES) return games;
  // The order is a nicety. Whatever spoils it, the page that shows those games will report.
  const ids = await first().catch(() => []);
  const places = new Map([...new Set(ids)].map((id, place) => [id, place]));
  const placeOf = ({ id }: Waiting) => places.get(id) ?? places.size;
  return games.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Each player's first game, then each one's second, and so on. People not on the roster share one turn. */
function inTurns(library: Library, games: Waiting[]): Waiting[] {
  if (games.length <= 1) return games;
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

async function workThrough(
  { library, host }: Session,
  games: Waiting[],
  wanted: Wanted,
  options: StoredAnalysisOptions,
) {
  const result: Omit<AnalyseResult, 'waiting'> = { analysed: 0, failed: [] };
  const lengths = games.map(({ plies }) => plies);
  const finished = progressMeter(lengths, options.onProgress);
  const claims = new Claims(library, host.claimant);
  const write = <T>(work: () => T) => library.write(work, options.patienceMs);

  function fail({ id, white, black }: Pick<StoredGame, 'id' | 'white' | 'black'>, failure: Notice): void {
    saveFailure(library, id, failure);
    result.failed.push({ id, white, black, failure });
  }

  function save(game: StoredGame, outcome: AnalysisOutcome): void {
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
  options: StoredAnalysisOptions,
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
