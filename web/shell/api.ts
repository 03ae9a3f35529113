import { QueryClient, useMutation, useQuery } from '@tanstack/react-query';
import { hc, type InferRequestType, type InferResponseType } from 'hono/client';
import { host } from '#host';
import type { Failure, Routes } from '../../src/api/replies.ts';
import { type Params, searchOf } from './params.ts';

const BUSY_POLL_MS = 1000;
const IDLE_POLL_MS = 4000;

// The routes are answered on this machine, whether or not the browser thinks it is online.
export const queries = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

export class Unreachable extends Error {}

export class Refusal extends Error {
  readonly code: Failure['code'];
  /** The message without its next step. */
  readonly reason: string;
  readonly readings: Failure['readings'];

  constructor({ code, cause, nextStep, readings }: Failure) {
    super(`${cause} ${nextStep}`);
    this.code = code;
    this.reason = cause;
    this.readings = readings;
  }
}

/** Whether a route said no: for one of these reasons, if any is given. */
export const isRefusal = (error: Error | null, ...codes: Failure['code'][]): boolean =>
  error instanceof Refusal && (codes.length === 0 || codes.includes(error.code));

/** The one place where a request leaves the page. */
async function send(path: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const response = await host.fetch(String(path), init).catch(() => {
    throw new Unreachable(host.whenAway);
  });
  if (response.ok) return response;
  throw new Refusal(await response.json());
}

const clientAt = (base: string) =>
  hc<Routes>(base, { fetch: send, buildSearchParams: (query) => new URLSearchParams(searchOf(query as Params)) });

/** The user's library, from the sample too. */
export const ownApi = clientAt('/api/own');

// The library that the pages are about. The sample lives under its own path, and these change only while no page is shown.
export let isSample = false;
/** It also tells the two apart in the browser's storage. */
export let apiBase = '/api/own';
export let api = clientAt(apiBase);

export const isAddressInSample = (): boolean => /^\/sample(?:\/|$)/.test(host.here().pathname);

export function enterLibraryOfAddress(): void {
  isSample = isAddressInSample();
  apiBase = `/api/${isSample ? 'sample' : 'own'}`;
  api = clientAt(apiBase);
  queries.removeQueries();
}

/** A method of the client. Each route's own types are inferred from it. */
type Call = (request: never, options: { init: RequestInit }) => Promise<{ json(): Promise<object> }>;

async function call<Method extends Call>(method: Method, request: InferRequestType<Method>, init: RequestInit) {
  return (await method(request as never, { init })).json() as Promise<InferResponseType<Method>>;
}

export const post = <Method extends Call>(
  route: { $post: Method },
  request: InferRequestType<Method>,
  init: RequestInit = {},
) => call(route.$post, request, init);

export const useStatus = () =>
  useQuery({
    queryKey: ['status'],
    queryFn: async () => (await api.status.$get()).json(),
    staleTime: BUSY_POLL_MS,
    // Or a part that is shown because of a refusal would clear the refusal by appearing.
    retryOnMount: false,
    refetchInterval: ({ state: { data } }) =>
      data?.analysis.state === 'running' || data?.isReceiving || data?.requested.length || data?.exports.length
        ? BUSY_POLL_MS
        : IDLE_POLL_MS,
  });

/** A `refetchInterval` that asks again for as long as the server is away. */
export const untilReachable = ({ state }: { state: { error: Error | null } }) =>
  state.error instanceof Unreachable && BUSY_POLL_MS;

/**
 * Reads, and reads again while the library is ahead of the answer, so that results fill in as they come. When the
 * request changes, the last answer stays until the next is there.
 */
export function useRead<Method extends Call>(
  route: { $get: Method; $path(): string },
  request: InferRequestType<Method>,
  enabled = true,
) {
  const status = useStatus().data;
  return useQuery({
    queryKey: ['read', route.$path(), request],
    queryFn: async ({ signal }): Promise<InferResponseType<Method> & { revision?: number }> =>
      Object.assign({ revision: status?.revision }, await call(route.$get, request, { signal })),
    enabled,
    placeholderData: (previous) => previous,
    refetchInterval: ({ state }) => {
      const answer: { revision?: number } | undefined = state.data;
      const isBehind = answer?.revision !== status?.revision || status?.isReceiving;
      return (state.error ? state.error instanceof Unreachable : isBehind) ? BUSY_POLL_MS : false;
    },
  });
}

export const refreshAll = () =>
  queries.invalidateQueries({ predicate: ({ queryKey: [kind] }) => kind === 'read' || kind === 'status' });

export const useAction = <Method extends Call>(route: { $post: Method }) =>
  useMutation({ mutationFn: (request: InferRequestType<Method>) => post(route, request), onSettled: refreshAll });
