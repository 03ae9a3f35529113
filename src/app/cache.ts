import { LRUCache } from 'lru-cache';
import { sleep } from '../pause.ts';
import type { Library } from '../store/library.ts';

/** `revision` is the library's when the work began. If it is behind, a fresher value is on its way. */
export interface Dated<Value> {
  revision: number;
  value: Value;
}

interface Entry<Value> {
  last?: Dated<Value>;
  refresh?: Promise<Dated<Value>>;
  restUntil: number;
}

const MOST_KEPT = 30;
/** How long a page waits for a fresh answer before it gets the last one. */
const PATIENCE_MS = 60;

/** While analysis keeps changing the library, a refresh is followed by a rest that is many times as long. */
const restAfter = (ms: number): number => Math.max(4 * ms, Math.min(25 * ms, 5000));

/** A slow read of a library, answered from its last result while a fresh one is worked out. */
export class Cache<Question, Value> {
  readonly #library: Library;
  readonly #read: (question: Question) => Promise<Value>;
  readonly #entries: LRUCache<string, Entry<Value>>;

  constructor(library: Library, read: (question: Question) => Promise<Value>, mostKept = MOST_KEPT) {
    this.#entries = new LRUCache({ max: mostKept, memoMethod: () => ({ restUntil: 0 }) });
    this.#library = library;
    this.#read = read;
  }

  async get(question: Question): Promise<Dated<Value>> {
    const entry = this.#entries.memo(JSON.stringify(question));
    const { last } = entry;
    const { revision } = this.#library;
    if (last && (last.revision === revision || performance.now() < entry.restUntil)) return last;
    const start = performance.now();
    entry.refresh ??= this.#read(question)
      .then((value) => {
        entry.last = { revision, value };
        entry.restUntil = performance.now() + restAfter(performance.now() - start);
        return entry.last;
      })
      .finally(() => {
        entry.refresh = undefined;
      });
    return last ? Promise.race([entry.refresh, sleep(PATIENCE_MS).then(() => last)]) : entry.refresh;
  }

  /** For an answer from before this start, which serves until there is a fresh one. */
  beginWith(question: Question, value: Value): void {
    this.#entries.memo(JSON.stringify(question)).last ??= { revision: -1, value };
  }

  clear(): void {
    this.#entries.clear();
  }
}
