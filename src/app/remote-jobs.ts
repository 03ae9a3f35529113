import type { BirpcReturn } from 'birpc';
import type { RunJob } from './jobs.ts';

/** In a thread or a worker. One that dies fails the jobs it had, and the next job gets a new one. */
export function remoteJobs(start: () => BirpcReturn<{ runJob: RunJob }>): RunJob {
  let remote = start();
  return (name, input) => {
    if (remote.$closed) remote = start();
    return (remote.runJob as RunJob)(name, input);
  };
}
