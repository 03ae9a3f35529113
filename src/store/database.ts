/** One synchronous SQLite connection, as a host provides it. */
export interface Database {
  /** Where it is, for messages. */
  readonly path: string;
  readonly isInTransaction: boolean;
  readonly isReadOnly: boolean;
  all(sql: string, parameters: readonly unknown[]): unknown[];
  /** Returns how many rows changed. */
  run(sql: string, parameters: readonly unknown[]): number;
  /** Any number of statements, without parameters. */
  exec(sql: string): void;
  /** Saves a whole copy beside the file, or nothing. It is dropped if, once made, it is no longer wanted. */
  saveCopy(label: string, isStillWanted: () => boolean): void;
  /** One whole file of the library as it is now, without what was deleted. */
  dump(): AsyncIterable<Uint8Array>;
  /** Goes on with a private copy, unless it has one. That can be changed and is gone once it is closed. */
  switchToCopy(): void;
  close(): void;
}
