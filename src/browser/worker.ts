// One script for both kinds of worker, so that the core is downloaded once.

import './without-eval.ts';
import { createBirpc } from 'birpc';
import { runJobHere } from '../app/jobs.ts';
import { JOB_WORKER } from './jobs.ts';
import { over, type Setup } from './protocol.ts';
import { serveTabs } from './serve.ts';

if (self.name === JOB_WORKER) createBirpc({ runJob: runJobHere }, over(self));
else self.addEventListener('message', ({ data }: MessageEvent<Setup>) => serveTabs(data), { once: true });
