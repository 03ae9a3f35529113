import { createBirpc } from 'birpc';
import type { RunJob } from '../app/jobs.ts';
import { over } from './protocol.ts';
import { startWorker } from './start-worker.ts';

/** A worker that fails takes the jobs it had with it, and the next job gets a new one. */
export function jobsInWorker(script: string): RunJob {
  function start() {
    const worker = startWorker(script, { role: 'jobs' });
    const remote = createBirpc<{ runJob: RunJob }>({}, over(worker));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      worker.terminate();
      remote.$close(new Error(event.message || 'a part of Pawnprint could not be downloaded'));
    });
    return remote;
  }
  let remote = start();
  return (name, input) => {
    if (remote.$closed) remote = start();
    return (remote.runJob as RunJob)(name, input);
  };
}
