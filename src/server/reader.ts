import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Problem } from '../problem.ts';
import type { Library } from '../store/library.ts';
import type { Answer, Question, SlowRead } from './slow-reads.ts';

interface Message {
  id: number;
  answer?: Answer<SlowRead>;
  failure?: { cause: string; problem?: Pick<Problem, 'kind' | 'nextStep'> };
}

interface Cached {
  answer?: Answer<SlowRead>;
  refresh?: Promise<Answer<SlowRead>>;
  restUntil: number;
}

const MOST_CACHED = 40;
/** How long a page waits for a fresh answer before it gets the last one. */
const PATIENCE_MS = 60;
/** While analysis keeps changing the library, refreshing takes at most a fifth of a core. */
const REST_FACTOR = 4;

/** Runs slow reads in a thread, and answers from the last result while a fresh one is worked out. */
export class Reader {
  readonly #library: Library;
  readonly #waiting = new Map<number, (message: Message) => void>();
  readonly #cache = new Map<string, Cached>();
  #thread: Worker | undefined;
  #nextId = 0;

  constructor(library: Library) {
    this.#library = library;
  }

  async fresh<Name extends SlowRead>(name: Name, question: Question<Name>): Promise<Answer<Name>> {
    const id = this.#nextId++;
    this.#thread ??= this.#startThread();
    this.#thread.postMessage({ id, name, question });
    const { answer, failure } = await new Promise<Message>((resolve) => this.#waiting.set(id, resolve));
    this.#waiting.delete(id);
    if (!failure) return answer as Answer<Name>;
    throw failure.problem
      ? new Problem(failure.problem.kind, failure.cause, failure.problem.nextStep)
      : new Error(failure.cause);
  }

  async recent<Name extends SlowRead>(name: Name, question: Question<Name>): Promise<Answer<Name>> {
    const cached = this.#entry(JSON.stringify([name, question]));
    const last = cached.answer as Answer<Name> | undefined;
    if (last && (last.revision === this.#library.revision || performance.now() < cached.restUntil)) return last;
    const start = performance.now();
    cached.refresh ??= this.fresh(name, question)
      .then((answer) => {
        cached.answer = answer;
        cached.restUntil = performance.now() + REST_FACTOR * (performance.now() - start);
        return answer;
      })
      .finally(() => {
        cached.refresh = undefined;
      });
    const refresh = cached.refresh as Promise<Answer<Name>>;
    return last ? Promise.race([refresh, sleep(PATIENCE_MS, last)]) : refresh;
  }

  /** After a change that the user made, an old answer would look like a fault. */
  forget(): void {
    this.#cache.clear();
  }

  #entry(key: string): Cached {
    const cached = this.#cache.get(key) ?? { restUntil: 0 };
    this.#cache.delete(key);
    this.#cache.set(key, cached);
    const [oldest = ''] = this.#cache.keys();
    if (this.#cache.size > MOST_CACHED) this.#cache.delete(oldest);
    return cached;
  }

  #startThread(): Worker {
    const thread = new Worker(new URL('reader-thread.js', import.meta.url), { workerData: this.#library.folder });
    thread.on('message', (message: Message) => this.#waiting.get(message.id)?.(message));
    thread.on('error', (error) => {
      this.#thread = undefined;
      for (const [id, answer] of this.#waiting) answer({ id, failure: { cause: error.message } });
    });
    thread.unref();
    return thread;
  }
}
