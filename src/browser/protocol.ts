// What the pages and the library's worker say to each other. One worker serves every tab, since the origin's private
// storage allows one connection.

import type { AssetName } from '../app/host.ts';
import type { Site } from '../chess/site.ts';
import type { Device } from './device.ts';

/** The first message to a worker. The addresses are absolute. */
export interface Setup {
  /** Tabs talk only to a worker of their own build. */
  build: string;
  version: string;
  device: Device;
  sites: Record<Site, string>;
  files: Record<AssetName | 'model' | 'worker' | 'sqlite' | 'engineScript' | 'engineWasm', string>;
}

/** Bodies are blobs, which a channel passes on without a copy. */
export interface SentRequest {
  id: string;
  path: string;
  method: string;
  body: Blob | string | null;
}

interface SentReply {
  status: number;
  headers: [string, string][];
  body: Blob;
}

export interface LibraryState {
  /** False where the browser gives no storage, and the library lives in memory. */
  isKept: boolean;
  /** What is holding up the library's opening. */
  doing: string | null;
  /** What belongs to no request, in words. */
  notes: string[];
  /** Whether ending the worker would lose something, for any tab: a file that is being read, or a library in memory. */
  hasUnsaved: boolean;
}

export interface LibraryWorker {
  answer(request: SentRequest): Promise<SentReply>;
  cancel(id: string): void;
  state(): LibraryState;
}

/** A worker says `here` as it starts, and to every `anybody`. A tab that says `join` gets a line of its own. */
export type Call =
  | { kind: 'anybody' }
  | { kind: 'here'; worker: string }
  | { kind: 'join'; worker: string; line: string }
  | { kind: 'joined'; line: string };

/** Held by the tab whose worker has the library, whatever its build. */
export const LIBRARY_LOCK = 'pawnprint library';

export const lobbyOf = (build: string): BroadcastChannel => new BroadcastChannel(`pawnprint ${build}`);

interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: 'message', listener: (event: MessageEvent) => void): void;
}

/** For `createBirpc`. Work may take any time. */
export const over = (port: Port) => ({
  post: (message: unknown) => port.postMessage(message),
  on: (listener: (message: unknown) => void) => port.addEventListener('message', ({ data }) => listener(data)),
  timeout: -1,
});
