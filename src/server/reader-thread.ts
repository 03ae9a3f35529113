import { parentPort, workerData } from 'node:worker_threads';
import { messageOf, Problem } from '../problem.ts';
import { Library } from '../store/library.ts';
import { SLOW_READS, type SlowRead } from './slow-reads.ts';

const library = new Library(String(workerData));

parentPort?.on('message', ({ id, name, question }: { id: number; name: SlowRead; question: never }) => {
  try {
    const answer = library.snapshot(() => ({ revision: library.revision, value: SLOW_READS[name](library, question) }));
    parentPort?.postMessage({ id, answer });
  } catch (error) {
    const problem = error instanceof Problem ? { kind: error.kind, nextStep: error.nextStep } : undefined;
    parentPort?.postMessage({ id, failure: { cause: messageOf(error), problem } });
  }
});
