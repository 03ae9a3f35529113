// A cookie would go to every port of this machine, and so to other users' programs. This storage belongs to one port.

import { passFor } from '../../src/pass.ts';

const KEY = 'secrets';
/** Several, since libraries take turns on one port, and an outdated link must not shut the browser out. */
const MOST_KEPT = 8;

const kept = (): string[] => JSON.parse(localStorage.getItem(KEY) ?? '[]');

export function takeSecretFromAddress(): void {
  const secret = new URLSearchParams(location.hash.slice(1)).get('token');
  if (!secret) return;
  localStorage.setItem(KEY, JSON.stringify([...new Set([secret, ...kept()])].slice(0, MOST_KEPT)));
  history.replaceState(history.state, '', location.origin + location.pathname + location.search);
}

/** Asked for once, and again after a refusal or a silence, since either may mean that the server has started anew. */
let challenge: Promise<string> | undefined;

async function fetchOnce(path: string, init?: RequestInit): Promise<Response> {
  try {
    challenge ??= fetch('/challenge').then((response) => response.text());
    const asked = await challenge;
    const passes = kept().map((secret) => passFor(secret, location.host, asked));
    const headers = new Headers(init?.headers);
    if (passes.length > 0) headers.set('Authorization', `Pass ${passes.join(' ')}`);
    const response = await fetch(path, { ...init, headers });
    if (response.status === 401) challenge = undefined;
    return response;
  } catch (error) {
    if (!init?.signal?.aborted) challenge = undefined;
    throw error;
  }
}

export async function fetchWithPass(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetchOnce(path, init);
  return response.status === 401 ? fetchOnce(path, init) : response;
}
