import { setTimeout as sleep } from 'node:timers/promises';
import { decodeText } from '../pgn/decode.ts';
import { codeOf, messageOf, Problem } from '../problem.ts';
import { VERSION } from '../version.ts';
import type { FileEntry } from './read.ts';

export const PAUSES_MS = { tooMany: 60_000, unavailable: 20_000, broken: 2000, stall: 60_000 };
const TRIES = 3;

export interface SyncOptions {
  baseUrl: string;
  /** `YYYY-MM-DD`, or a shorter date. */
  since?: string;
  token?: string;
  contact?: string;
  pauses?: typeof PAUSES_MS;
  signal?: AbortSignal;
  onWait?: (message: string) => void;
}

/** A step of a sync: save the entry, if any, and the cursor together. */
export interface Fetched {
  entry?: FileEntry;
  cursor: unknown;
}

/** A fault that may pass, and how long to wait before the next try. */
export class Setback extends Problem {
  readonly pause: keyof typeof PAUSES_MS;

  constructor(kind: 'offline' | 'refused', cause: string, pause: keyof typeof PAUSES_MS) {
    super(kind, cause, 'Sync again later: it goes on where it stopped.');
    this.pause = pause;
  }
}

export interface Reply {
  status: number;
  headers: Headers;
  /** Read it to the end, or call `discard`. */
  text: AsyncIterable<string>;
  discard(): void;
}

const UNREACHABLE = /^(?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED|E(?:NET|HOST)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

/** One request at a time to one site, with a deadline on every silence. */
export class SiteClient {
  readonly #site: string;
  readonly #options: SyncOptions;
  readonly #userAgent: string;
  #setbacks = 0;

  constructor(site: string, user: string, options: SyncOptions) {
    this.#site = site;
    this.#options = options;
    const contact = options.contact?.replace(/[^\x20-\x7e]/g, '').trim();
    this.#userAgent = `Pawnprint/${VERSION} (chess review; account: ${user}${contact ? `; contact: ${contact}` : ''})`;
  }

  async get(path: string, headers: Record<string, string> = {}): Promise<Reply> {
    const { baseUrl, signal, pauses = PAUSES_MS } = this.#options;
    const abort = new AbortController();
    const stalled = new Setback('offline', `${this.#site} stopped answering.`, 'broken');
    const timer = setTimeout(() => abort.abort(stalled), pauses.stall);
    const cancel = () => abort.abort(signal?.reason);
    signal?.addEventListener('abort', cancel);
    const discard = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', cancel);
      abort.abort();
    };
    const failure = (error: unknown) => (abort.signal.aborted ? abort.signal.reason : this.#networkProblem(error));
    try {
      signal?.throwIfAborted();
      const response = await fetch(`${baseUrl.replace(/\/+$/, '')}${path}`, {
        headers: { 'User-Agent': this.#userAgent, Accept: 'application/json', ...headers },
        signal: abort.signal,
      });
      this.#checkStatus(response.status);
      const bytes = async function* () {
        try {
          for await (const chunk of response.body ?? []) {
            yield chunk;
            timer.refresh();
          }
        } catch (error) {
          throw failure(error);
        } finally {
          discard();
        }
      };
      return { status: response.status, headers: response.headers, text: decodeText(bytes()), discard };
    } catch (error) {
      const problem = error instanceof Problem ? error : failure(error);
      discard();
      throw problem;
    }
  }

  /** Waits before another try, or gives up by throwing. */
  async recover(error: unknown): Promise<void> {
    if (!(error instanceof Setback) || ++this.#setbacks >= TRIES) throw error;
    const { pauses = PAUSES_MS, onWait, signal } = this.#options;
    onWait?.(`${error.message} Trying again in ${Math.ceil(pauses[error.pause] / 1000)} s.`);
    await sleep(pauses[error.pause], undefined, { signal });
  }

  /** Only setbacks in a row count towards giving up. */
  madeProgress(): void {
    this.#setbacks = 0;
  }

  async persist<T>(attempt: () => Promise<T>): Promise<T> {
    this.madeProgress();
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        await this.recover(error);
      }
    }
  }

  #checkStatus(status: number): void {
    if (status === 429) throw new Setback('refused', `${this.#site} refused: too many requests (429).`, 'tooMany');
    if (status >= 500) {
      throw new Setback(
        'offline',
        `${this.#site} is unavailable (${status}).`,
        status === 503 ? 'unavailable' : 'broken',
      );
    }
  }

  #networkProblem(error: unknown): Problem {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    if (!UNREACHABLE.test(codeOf(cause) ?? '') && codeOf(cause) !== 'ERR_INVALID_URL') {
      return new Setback('offline', `The connection to ${this.#site} broke (${messageOf(cause)}).`, 'broken');
    }
    return new Problem(
      'offline',
      `${this.#site} cannot be reached: you seem to be offline (${codeOf(cause)}).`,
      'Check your connection and sync again, or download your games as PGN and import the file.',
    );
  }
}
