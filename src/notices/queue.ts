import { count } from '../wording.ts';
import { failure, note } from './words.ts';

/** `address` never holds the password. */
type At = { address: string };
type Mismatch = { has: string; needs: string };

const GO_ON = 'then run this again. Finished games are saved.';

export const QUEUE_NOTICES = {
  notRedisAddress: () =>
    failure(
      'queue',
      "The queue's address is not a Redis URL.",
      'Write it as redis://host:6379 or rediss://user:password@host:6380, with special characters percent-encoded.',
    ),
  redisWantsPassword: ({ address }: At) =>
    failure('queue', `Redis at ${address} wants another password.`, 'Give the right one.'),
  redisNotTrusted: ({ address, detail }: At & { detail: string }) =>
    failure('queue', `The certificate of Redis at ${address} is not trusted (${detail}).`, 'Trust its authority.'),
  redisDoesNotAnswer: ({ address, detail }: At & { detail: string }) =>
    failure('queue', `Redis does not answer at ${address} (${detail}).`, 'Start Redis or Valkey there.'),
  redisLost: ({ address }: At) => note(`Lost Redis at ${address}. Trying again.`),
  redisIsBack: () => note('Redis is back.'),
  redisStayedAway: ({ address, seconds }: At & { seconds: number }) =>
    failure('queue', `Redis at ${address} has been gone for ${seconds} s.`, `Start it, ${GO_ON}`),
  waitingForWorker: (_: At) => note('Waiting for a worker.', 'Start one.'),
  noWorkerCame: ({ needs, seconds }: At & { needs: string; seconds: number }) =>
    failure('queue', `No worker with ${needs} came within ${seconds} s.`, `Start one, ${GO_ON}`),
  refusedWorker: ({ has, needs }: Mismatch) => note(`Refused a worker with ${has}: this run needs ${needs}.`),
  workerIsRefused: ({ has, needs }: Mismatch) =>
    failure(
      'queue',
      `This worker is refused: it has ${has}, and the run needs ${needs}.`,
      'Use the same Pawnprint version and the same engine on every machine.',
    ),
  workerIsReady: ({ address, engines, has }: At & { engines: number; has: string }) =>
    note(`Ready at ${address} with ${count(engines, 'engine')}: ${has}.`),
  workerFailedGame: ({ detail }: { detail: string }) => note(`A game failed: ${detail}.`),
  workerEngineBroke: ({ detail }: { detail: string }) =>
    failure('engine', `This worker's engine has stopped working: ${detail}.`, 'Check the engine on this machine.'),
};
