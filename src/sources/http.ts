import pRetry from 'p-retry';
import type { Notice } from '../notices/notice.ts';
import type { SETBACK_NOTICES } from '../notices/sites.ts';
import { sleep, whileFollowing } from '../pause.ts';
import { codeOf, messageOf, Problem } from '../problem.ts';
import type { FileEntry } from './read.ts';

export const PAUSES_MS = { tooMany: 60_000, unavailable: 20_000, broken: 2000, stall: 60_000 };
const RETRIES = 2;

export interface SyncOptions {
  baseUrl: string;
  /** Pawnprint's, for the `User-Agent`. */
  version: string;
  /** Milliseconds. Nothing older is fetched. */
  from: number;
  token?: string;
  contact?: string;
  /** From a web page the sites take neither `User-Agent` nor `If-None-Match`, so those are left to the browser. */
  isCrossOrigin?: boolean;
  pauses?: typeof PAUSES_MS;
  signal?: AbortSignal;
  onWait?: (notice: Notice) => void;
}

/** A step of a sync: save the entry, if any, and the cursor together. */
export interface Fetched {
  entry?: FileEntry;
  /** The site's time for the game, in milliseconds, as `from` counts it. */
  at?: number;
  cursor: unknown;
}

type SetbackNotice = Notice<keyof typeof SETBACK_NOTICES>;

/** A fault that may pass, and how long to wait before the next try. */
export class Setback extends Problem {
  declare readonly notice: SetbackNotice;
  readonly pause: keyof typeof PAUSES_MS;

  constructor(notice: SetbackNotice, pause: keyof typeof PAUSES_MS = 'broken') {
    super(notice);
    this.pause = pause;
  }
}

export interface Reply {
  status: number;
  headers: Headers;
  /** Read it to the end, or cancel it. */
  body: ReadableStream<Uint8Array>;
}

/** Undefined for a reply that is not JSON. */
export const jsonOf = ({ body }: Reply): Promise<unknown> =>
  new Response(body).json().catch((error: unknown) => {
    if (error instanceof Problem) throw error;
  });

const UNREACHABLE =
  /^(?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED|E(?:NET|HOST)UNREACH|UND_ERR_CONNECT_TIMEOUT|ERR_INVALID_URL)$|CERT/;

/** One request at a time to one site, with a deadline on every silence. */
export class SiteClient {
  readonly #site: string;
  readonly #options: Omit<SyncOptions, 'from'>;
  readonly #userAgent: string;

  /** Only Chess.com is told the `account` and the contact. Lichess refuses an agent that holds certain words anywhere. */
  constructor(site: string, options: Omit<SyncOptions, 'from'>, account?: string) {
    this.#site = site;
    this.#options = options;
    const contact = options.contact?.replace(/[^\x20-\x7e]/g, '').trim();
    const details = account === undefined ? '' : `; account: ${account}${contact ? `; contact: ${contact}` : ''}`;
    this.#userAgent = `Pawnprint/${options.version} (chess review${details})`;
  }

  async get(path: string, extraHeaders: Record<string, string> = {}): Promise<Reply> {
    const { baseUrl, isCrossOrigin, signal: stop, pauses = PAUSES_MS } = this.#options;
    const site = this.#site;
    const request = new AbortController();
    const { signal } = request;
    const inTime = async <T>(step: () => Promise<T>, isAnswered = true): Promise<T> => {
      const timer = setTimeout(() => request.abort(new Setback({ code: 'siteStalled', site })), pauses.stall);
      try {
        return await whileFollowing(request, stop, step);
      } catch (error) {
        if (signal.aborted) throw signal.reason;
        // A browser does not tell a page why there was no reply.
        throw isCrossOrigin && !isAnswered ? new Setback({ code: 'siteSilent', site }) : this.#networkProblem(error);
      } finally {
        clearTimeout(timer);
      }
    };
    const sent = new Headers({ 'User-Agent': this.#userAgent, Accept: 'application/json', ...extraHeaders });
    if (isCrossOrigin) for (const name of ['User-Agent', 'If-None-Match']) sent.delete(name);
    // A browser would otherwise answer from its cache, and miss the newest games.
    const init = { headers: sent, signal, ...(isCrossOrigin && { cache: 'no-cache' as const }) };
    const response = await inTime(() => fetch(`${baseUrl.replace(/\/+$/, '')}${path}`, init), false);
    const { status, headers } = response;
    if (status === 429 || status >= 500) {
      request.abort();
      if (status === 429) throw new Setback({ code: 'tooManyRequests', site }, 'tooMany');
      throw new Setback({ code: 'siteUnavailable', site, status }, status === 503 ? 'unavailable' : 'broken');
    }
    const reader = response.body?.getReader();
    const pull = async (body: ReadableStreamDefaultController<Uint8Array>) => {
      const chunk = reader && (await inTime(() => reader.read())).value;
      if (chunk) body.enqueue(chunk);
      else body.close();
    };
    const body = new ReadableStream<Uint8Array>({ pull, cancel: () => request.abort() }, { highWaterMark: 0 });
    return { status, headers, body };
  }

  /**
   * Tries again after a setback, and for as long as it takes if the site is only busy. The pause is ours,
   * since p-retry's cannot depend on the fault.
   */
  persist<T>(attempt: () => Promise<T>): Promise<T> {
    const { pauses = PAUSES_MS, onWait, signal } = this.#options;
    let retries = RETRIES;
    const shouldRetry = async ({ error }: { error: Error }) => {
      signal?.throwIfAborted();
      if (!(error instanceof Setback) || (error.pause !== 'tooMany' && retries-- === 0)) return false;
      const paused = sleep(pauses[error.pause], signal);
      onWait?.({ ...error.notice, retryInSeconds: Math.ceil(pauses[error.pause] / 1000) });
      await paused;
      return true;
    };
    return pRetry(attempt, { retries: Number.POSITIVE_INFINITY, minTimeout: 0, factor: 1, signal, shouldRetry });
  }

  /** Starts a stream again after a setback. Each value is progress, so only setbacks in a row end it. */
  async *resume<T>(start: () => AsyncGenerator<T>): AsyncGenerator<T> {
    let stream = start();
    const next = () =>
      stream.next().catch((error: unknown) => {
        stream = start();
        throw error;
      });
    try {
      for (let step = await this.persist(next); !step.done; step = await this.persist(next)) yield step.value;
    } finally {
      await stream.return(undefined);
    }
  }

  #networkProblem(error: unknown): Problem {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    const [site, code = ''] = [this.#site, codeOf(cause)];
    if (UNREACHABLE.test(code)) return new Problem({ code: 'siteUnreachable', site, detail: code });
    return new Setback({ code: 'connectionBroke', site, detail: messageOf(cause) });
  }
}
