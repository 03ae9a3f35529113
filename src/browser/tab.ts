import { type BirpcReturn, createBirpc } from 'birpc';
import { downloadPart } from './download.ts';
import {
  type Call,
  LIBRARY_LOCK,
  type LibraryState,
  type LibraryWorker,
  lobbyOf,
  over,
  type SentRequest,
  type Setup,
} from './protocol.ts';

type Line = BirpcReturn<LibraryWorker>;

/** Safari has `Promise.withResolvers` only from 17.4. */
function awaitedLine() {
  let resolve: (line: Line) => void = () => {};
  const promise = new Promise<Line>((given) => {
    resolve = given;
  });
  return { promise, resolve };
}

const untilAborted = (signal: AbortSignal) =>
  new Promise((resolve) => signal.addEventListener('abort', resolve, { once: true }));

/**
 * A page's way to the library. Every tab queues to run its worker, and meanwhile is answered by the tab that does. When
 * that one goes the next takes over, and reads that were under way are asked again.
 */
export class Tab {
  /** Whether the worker is this tab's. */
  isLeading = false;
  /** Whether the worker could not be started, or died. */
  hasFailed = false;
  readonly #setup: Setup;
  readonly #lobby: BroadcastChannel;
  #line = awaitedLine();
  #joining: { worker: string; line: string } | undefined;
  #turn: AbortController | undefined;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#lobby = lobbyOf(setup.build);
    this.#lobby.addEventListener('message', ({ data }: MessageEvent<Call>) => this.#hear(data));
    this.queue();
  }

  queue(): void {
    if (this.#turn && !this.#turn.signal.aborted) return;
    // A tab that slept may have missed a new worker's greeting.
    this.#say({ kind: 'anybody' });
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    const lead = () =>
      this.#lead(signal).finally(() => {
        this.isLeading = false;
      });
    navigator.locks.request(LIBRARY_LOCK, { signal }, lead).catch(() => {
      this.hasFailed ||= !signal.aborted;
    });
  }

  /** For a tab that is about to sleep, and would keep the others waiting. What is not saved is done again. */
  leave(): void {
    this.#turn?.abort();
  }

  async fetch(path: string, { method = 'GET', body, signal }: RequestInit = {}): Promise<Response> {
    const request: SentRequest = { id: crypto.randomUUID(), path, method, body: (body as SentRequest['body']) ?? null };
    for (;;) {
      const line = await this.#line.promise;
      signal?.throwIfAborted();
      const cancel = () => line.$closed || line.cancel.asEvent(request.id);
      signal?.addEventListener('abort', cancel);
      try {
        const { body: content, ...head } = await line.answer(request);
        return new Response(content, head);
      } catch (error) {
        // A change may have been made before the worker went, so only its sender can say whether to send it again.
        if (!line.$closed || method !== 'GET') throw error;
      } finally {
        signal?.removeEventListener('abort', cancel);
      }
    }
  }

  async state(): Promise<LibraryState> {
    return (await this.#line.promise).state();
  }

  async #lead(turn: AbortSignal): Promise<void> {
    this.isLeading = true;
    const script = await this.#script();
    if (turn.aborted) return;
    const worker = new Worker(script);
    worker.postMessage(this.#setup);
    // A fault in a worker that has begun to answer leaves it running.
    worker.addEventListener('error', (event) => {
      if (event.message && this.#joining) return;
      this.hasFailed = true;
      this.leave();
    });
    await untilAborted(turn);
    worker.terminate();
    URL.revokeObjectURL(script);
  }

  /**
   * A worker that is loaded from a blob is bound by its page's content security policy. One that is loaded from a file is
   * bound only by that file's headers, and a static host sends none.
   */
  async #script(): Promise<string> {
    return URL.createObjectURL(await downloadPart(this.#setup.files.worker, 'text/javascript'));
  }

  #say(call: Call): void {
    this.#lobby.postMessage(call);
  }

  #hear(call: Call): void {
    if (call.kind === 'here' && call.worker !== this.#joining?.worker) {
      this.#joining = { worker: call.worker, line: `${call.worker} ${crypto.randomUUID()}` };
      this.#say({ kind: 'join', ...this.#joining });
    }
    if (call.kind === 'joined' && call.line === this.#joining?.line) this.#connect(this.#joining);
  }

  #connect({ worker, line: name }: { worker: string; line: string }): void {
    const channel = new BroadcastChannel(name);
    const line = createBirpc<LibraryWorker>({}, over(channel));
    this.hasFailed = false;
    this.#line.resolve(line);
    // The new worker may have been heard of before the old one's end.
    this.#line = awaitedLine();
    this.#line.resolve(line);
    const connected = this.#line;
    navigator.locks.request(worker, { mode: 'shared' }, () => {
      if (this.#line === connected) this.#line = awaitedLine();
      if (this.#joining?.worker === worker) this.#joining = undefined;
      line.$close();
      channel.close();
    });
  }
}
