import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { RunJob } from '../../app/jobs.ts';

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

/** A thread that dies fails the jobs it had, and the next job gets a new one. */
export function jobsInThread(): RunJob {
  let remote = startThread();
  return (name, input) => {
    if (remote.$closed) remote = startThread();
    return (remote.runJob as RunJob)(name, input);
  };
}
