import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { RunJob } from '../../app/jobs.ts';
import { remoteJobs } from '../../app/remote-jobs.ts';

const NO_TIMEOUT = -1;

function startThread() {
  const thread = new Worker(new URL('job-thread.js', import.meta.url));
  const remote = createBirpc<{ runJob: RunJob }>(
    {},
    {
      post: (message) => thread.postMessage(message),
      on: (listener) => thread.on('message', listener),
      timeout: NO_TIMEOUT,
    },
  );
  thread.on('error', (error) => remote.$close(error)).unref();
  return remote;
}

export const jobsInThread = (): RunJob => remoteJobs(startThread);
