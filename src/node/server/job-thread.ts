import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { runJobHere } from '../../app/jobs.ts';

createBirpc(
  { runJob: runJobHere },
  { post: (message) => parentPort?.postMessage(message), on: (listener) => parentPort?.on('message', listener) },
);
