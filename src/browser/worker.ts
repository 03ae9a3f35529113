// One script for both kinds of worker, so that the core is downloaded once.

import { createBirpc } from 'birpc';
import { runJobHere } from '../app/jobs.ts';
import { over } from './protocol.ts';
import { serveTabs } from './serve.ts';
import type { Role } from './start-worker.ts';

export function start(given: Role): void {
  if (given.role === 'jobs') createBirpc({ runJob: runJobHere }, over(self));
  else serveTabs(given.setup);
}
