import { QueryClient, useMutation, useQuery } from '@tanstack/react-query';
import type { Actions, Failure, Reads } from '../../src/server/contract.ts';
import { type Params, searchOf } from './params.ts';

/** The sample lives under its own path, and going in or out loads the page afresh. */
export const IS_SAMPLE = /^\/sample(?:\/|$)/.test(location.pathname);

const BUSY_POLL_MS = 1000;
const IDLE_POLL_MS = 4000;

// The server is on this machine, so it answers whether or not the browser thinks it is online.
export const queries = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

export const apiUrl = (path: string, params: Params = {}): string =>
  `/api/${IS_SAMPLE ? 'sample' : 'own'}/${path}${searchOf(params)}`;

export class Unreachable extends Error {}

async function request<T>(url: string, init: RequestInit): Promise<T> {
  const response = await fetch(url, init).catch(() => {
    throw new Unreachable('Pawnprint is not answering. Start it again in the terminal, and this page will carry on.');
  });
  if (response.ok) return response.json();
  const { cause, nextStep }: Failure = await response.json();
  throw new Error(`${cause} ${nextStep}`);
}

export function post<Path extends keyof Actions>(path: Path, body: object, params?: Params, signal?: AbortSignal) {
  const init =
    body instanceof Blob ? { body } : { body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } };
  return request<Actions[Path]>(apiUrl(path, params), { method: 'POST', signal, ...init });
}

export const useStatus = () =>
  useQuery({
    queryKey: ['status'],
    queryFn: () => request<Reads['status']>(apiUrl('status'), {}),
    staleTime: BUSY_POLL_MS,
    refetchInterval: ({ state }) =>
      state.data?.analysis.state === 'running' || state.data?.isReceiving ? BUSY_POLL_MS : IDLE_POLL_MS,
  });

/** Reads, and reads again while the library is ahead of the answer, so that results fill in as they come. */
export function useRead<Path extends keyof Reads>(path: Path, params: Params = {}, enabled = true) {
  const status = useStatus().data;
  return useQuery({
    queryKey: ['read', path, params],
    queryFn: async ({ signal }) => ({
      revision: status?.revision,
      ...(await request<Reads[Path]>(apiUrl(path, params), { signal })),
    }),
    enabled,
    placeholderData: (previous) => (path === 'game' ? undefined : previous),
    refetchInterval: ({ state }) => {
      const isBehind = state.data?.revision !== status?.revision || status?.isReceiving;
      return (state.error ? state.error instanceof Unreachable : isBehind) ? BUSY_POLL_MS : false;
    },
  });
}

export const refreshAll = () =>
  queries.invalidateQueries({ predicate: ({ queryKey: [kind] }) => kind === 'read' || kind === 'status' });

export const useAction = <Path extends keyof Actions>(path: Path, params?: Params) =>
  useMutation({ mutationFn: (body: object) => post(path, body, params), onSettled: refreshAll });
