import { type Bytes, chunksOf } from './streams.ts';

/** Bytes that can be read again, and from any place. `end` is not included. */
export interface Seekable {
  size: number;
  slice(start: number, end: number): Bytes;
}

/** A file to read. Without `bytes`, one in a folder or a zip that is passed over for its name. */
export interface Input {
  name: string;
  /** Nothing is opened until they are read. */
  bytes?: Bytes;
  /** The same bytes. It spares them from being held in memory. */
  seekable?: Seekable;
  /** For what was text all along, whatever encoding the user names for files. */
  encoding?: 'utf-8';
  /** The user's choice of encoding, only for the files in it that would be asked about. */
  answer?: string;
}

export function inputOf(name: string, content: string | Uint8Array | ReadableStream<Uint8Array>): Input {
  if (typeof content === 'string') return { ...inputOf(name, new TextEncoder().encode(content)), encoding: 'utf-8' };
  if ('getReader' in content) return { name, bytes: chunksOf(content) };
  const slice = async function* (start: number, end: number) {
    yield content.subarray(start, end);
  };
  return { name, bytes: slice(0, content.length), seekable: { size: content.length, slice } };
}

/** In a folder or a zip, names decide what is opened. A file named by the user is read whatever it is called. */
export const isGameFile = (name: string): boolean => /\.(?:pgn|txt|json|ndjson|jsonl|gz|zip|zst)$/i.test(name);

/** What systems leave beside people's files. */
export const isHidden = (name: string): boolean => /^(?:\.[^.].*|__MACOSX|Thumbs\.db|desktop\.ini)$/i.test(name);
