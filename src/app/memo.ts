/** Texts that are kept beside the library, and so are in no backup. Losing one does no harm, so no call throws. */
export interface Memo {
  keys(): string[];
  /** Another build's text may have another shape, and is not read. */
  read(key: string): string | undefined;
  /** Null deletes it. */
  write(key: string, text: string | null): void;
}

/** What was written as JSON. A write that was cut short leaves nothing. */
export function notedIn<Value>(memo: Memo | undefined, key: string): Value | undefined {
  try {
    return JSON.parse(memo?.read(key) ?? '');
  } catch {
    return undefined;
  }
}
