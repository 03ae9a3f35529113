import { messageOf, Problem } from '../problem.ts';

/** Not every browser lets the service worker answer a worker that came from a blob, so its store is asked directly. */
export async function keptOffline(address: string): Promise<Response | undefined> {
  try {
    return await caches.match(address);
  } catch {
    return undefined;
  }
}

/** One of the site's own files. Its `type` is ours to say, since a host may not know it. */
export async function downloadPart(address: string, type: string): Promise<Blob> {
  try {
    const response = (await keptOffline(address)) ?? (await fetch(address));
    if (!response.ok) throw new Error(`the host answered ${response.status}`);
    return new Blob([await response.blob()], { type });
  } catch (error) {
    throw new Problem({ code: 'partMissing', detail: messageOf(error) });
  }
}
