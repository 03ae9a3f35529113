/** Lets waiting requests and engine replies through. A timer would cost 1 to 4 ms each time. */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}

/** Gives the items, with a breath before every `stretch` of them. */
export async function* breathing<Item>(items: readonly Item[], stretch: number): AsyncGenerator<Item> {
  for (const [index, item] of items.entries()) {
    if (index % stretch === 0) await breathe();
    yield item;
  }
}

/** Ends early if the signal aborts. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener('abort', wake);
  });
}

/** For as long as the work takes, `leader` aborts `follower` too. Safari has `AbortSignal.any` only from 17.4. */
export async function whileFollowing<T>(
  follower: AbortController,
  leader: AbortSignal | undefined,
  work: () => Promise<T>,
): Promise<T> {
  const follow = () => follower.abort(leader?.reason);
  if (leader?.aborted) follow();
  leader?.addEventListener('abort', follow);
  try {
    return await work();
  } finally {
    leader?.removeEventListener('abort', follow);
  }
}

/** Few enough that requests are answered in between. */
const GAMES_A_READ = 1000;

export async function inReads<Row>(numbers: readonly number[], load: (some: number[]) => Row[]): Promise<Row[]> {
  const parts: Row[][] = [];
  for (let start = 0; start < numbers.length; start += GAMES_A_READ) {
    parts.push(load(numbers.slice(start, start + GAMES_A_READ)));
    await breathe();
  }
  return parts.flat();
}
