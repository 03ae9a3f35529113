import { INTERRUPTED } from '../temporary.ts';
import { warn } from './terminal.ts';

/** A terminal sends Ctrl-C to npm and to us, and npm may pass its own on. Two this close are one. */
const ECHO_MS = 500;

export function onInterrupt(listener: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, listener);
}

/** Unlike dying of the signal, this runs what is to be done at exit. */
export const exitOnInterrupt = (): void => onInterrupt(() => process.exit(INTERRUPTED));

const controller = new AbortController();
let firstAt = 0;

/** For work that follows `stopOnInterrupt`, whose listener stays. Without that, Ctrl-C ends the program. */
export const interrupted: AbortSignal = controller.signal;

/** The first Ctrl-C aborts the signal, so that work in hand can finish. The second stops at once. */
export function stopOnInterrupt(message: string): AbortSignal {
  onInterrupt(() => {
    if (!controller.signal.aborted) {
      firstAt = performance.now();
      warn(`${message} Press Ctrl-C again to stop at once.`);
      controller.abort();
    } else if (performance.now() - firstAt > ECHO_MS) process.exit(INTERRUPTED);
  });
  return interrupted;
}
