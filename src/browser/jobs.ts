import { createBirpc } from 'birpc';
import { type RunJob, remoteJobs } from '../app/jobs.ts';
import { over } from './protocol.ts';

export const JOB_WORKER = 'jobs';

/** A second worker of this one's script. */
function startWorker() {
  const worker = new Worker(self.location.href, { name: JOB_WORKER });
  const remote = createBirpc<{ runJob: RunJob }>({}, over(worker));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    worker.terminate();
    remote.$close(new Error(event.message || 'the browser would not run a worker'));
  });
  return remote;
}

export const jobsInWorker = (): RunJob => remoteJobs(startWorker);
