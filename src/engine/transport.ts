/** The way to one running engine, as a host provides it. */
export interface Transport {
  /** As the user named it. The embedded Stockfish has no name here. */
  readonly program?: string;
  /** Where this engine finds its tablebases. */
  readonly tablebases?: string;
  /** For an engine that must be downloaded first. No deadline runs until this settles. */
  readonly loaded?: Promise<void>;
  send(text: string): void;
  /** Ends the engine at once. */
  close(): void;
}

export interface Listener {
  /** Any piece of its output, whole lines or not. */
  onText(text: string): void;
  /** The cause follows "The engine failed:". */
  onEnd(cause: string): void;
}

/** A background engine runs behind work that somebody is waiting for. */
export type StartEngine = (listener: Listener, isBackground: boolean) => Transport;
