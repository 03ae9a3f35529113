import { createBirpc } from 'birpc';
import type { RunJob } from '../app/jobs.ts';
import { over } from './protocol.ts';

export const JOB_WORKER = 'jobs';

/** In a second worker of this one's script. One that fails takes the jobs it had with it, and the next job gets a new one. */
export function jobsInWorker(): RunJob {
  function start() {
    const worker = new Worker(self.location.href, { name: JOB_WORKER });
    const remote = createBirpc<{ runJob: RunJob }>({}, over(worker));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      worker.terminate();
      remote.$close(new Error(event.message || 'the browser would not run a worker'));
    });
    return remote;
  }
  let remote = start();
  return (name, input) => {
    if (remote.$closed) remote = start();
    return (remote.runJob as RunJob)(name, input);
  };
}
