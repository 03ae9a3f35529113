import { deleteClaims, loadClaim, renewClaims, saveClaim } from '../store/claims.ts';
import type { Library } from '../store/library.ts';
import { isWaiting, type Wanted } from '../store/waiting.ts';
import type { Claimant } from './host.ts';

const LEASE_MS = 120_000;

/**
 * Keeps two programs on one library from analysing the same game. A dead program's claims are void at once. Call the
 * methods inside a write.
 */
export class Claims {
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
