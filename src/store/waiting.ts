import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { EFFORTS, type Effort, effortRank } from '../chess/evaluation.ts';
import { codeOf } from '../problem.ts';
import { matching, type Selection } from './filter.ts';
import { type Library, query } from './library.ts';

export interface Wanted {
  effort: Effort;
  /** Only analyses by this evaluator count as done. By default anybody's do, and so do a file's scores. */
  by?: string;
}

function waiting({ effort, by }: Wanted) {
  const lower = EFFORTS.filter((other) => effortRank(other) < effortRank(effort));
  return query.selectFrom('games').where((eb) => {
    if (by === undefined) return eb.or([eb('effort', 'is', null), eb('effort', 'in', lower)]);
    const done = eb
      .selectFrom('digests')
      .select('game')
      .whereRef('game', '=', 'n')
      .where('digests.evaluator', '=', by)
      .where('digests.effort', 'not in', lower);
    return eb.not(eb.exists(done));
  });
}

/** Newest first. */
export const waitingGames = (library: Library, wanted: Wanted, selection: Selection = {}) =>
  library.all(
    waiting(wanted)
      .select(['id', 'white_key', 'black_key', 'plies', 'failure'])
      .where(matching(selection))
      .orderBy('played_at', 'desc')
      .orderBy('n', 'desc'),
  );

const LEASE_MS = 120_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Keeps two programs on one library from analysing the same game. A dead program's claims are void at once. */
export class Claims {
  readonly #library: Library;
  readonly #owner = randomUUID();
  readonly #host = hostname();
  readonly #heartbeat = setInterval(() => this.#renew(), LEASE_MS / 4).unref();

  constructor(library: Library) {
    this.#library = library;
  }

  take(id: string, wanted: Wanted): 'taken' | 'held' | 'done' {
    const library = this.#library;
    return library.transaction(() => {
      const game = library.first(waiting(wanted).select('n').where('id', '=', id));
      if (!game) return 'done';
      const claim = library.first(query.selectFrom('claims').selectAll().where('game', '=', game.n));
      if (claim && claim.expires_at > Date.now() && (claim.host !== this.#host || isRunning(claim.pid))) return 'held';
      const holder = { owner: this.#owner, host: this.#host, pid: process.pid, expires_at: Date.now() + LEASE_MS };
      library.run(query.replaceInto('claims').values({ game: game.n, ...holder }));
      return 'taken';
    });
  }

  release(id: string): void {
    const game = query.selectFrom('games').select('n').where('id', '=', id);
    this.#library.run(query.deleteFrom('claims').where('owner', '=', this.#owner).where('game', 'in', game));
  }

  close(): void {
    clearInterval(this.#heartbeat);
    this.#library.run(query.deleteFrom('claims').where('owner', '=', this.#owner));
  }

  #renew(): void {
    try {
      const renewal = query.updateTable('claims').set({ expires_at: Date.now() + LEASE_MS });
      this.#library.run(renewal.where('owner', '=', this.#owner));
    } catch {
      // Saving the next game meets the same fault, and reports it.
    }
  }
}
