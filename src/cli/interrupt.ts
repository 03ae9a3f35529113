import { warn } from './terminal.ts';

const INTERRUPTED = 130;

/** The first Ctrl-C aborts the signal, so that work in hand can finish. The second stops at once. */
export function stopOnInterrupt(message: string): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      if (controller.signal.aborted) process.exit(INTERRUPTED);
      warn(`${message} Press Ctrl-C again to stop at once.`);
      controller.abort();
    });
  }
  return controller.signal;
}
