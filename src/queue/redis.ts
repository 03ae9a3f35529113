import { Redis } from 'ioredis';
import { codeOf, messageOf, Problem } from '../problem.ts';

export interface Connection {
  redis: Redis;
  /** The address without the password: all that is ever printed. */
  shown: string;
}

const CONNECT_MS = 8000;
const RECONNECT_MS = 500;

function addressOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^rediss?:$/.test(url.protocol) && url.hostname && /^\/?\d*$/.test(url.pathname) && !url.hash) return url;
  throw new Problem(
    'queue',
    'The --queue address is not a Redis URL.',
    'Write it as redis://host:6379 or rediss://user:password@host:6380, with special characters percent-encoded.',
  );
}

function connectProblem(shown: string, error: unknown): Problem {
  if (/WRONGPASS|NOAUTH|invalid password/i.test(messageOf(error))) {
    const nextStep = 'Put the right one in the URL, or in PAWNPRINT_REDIS_PASSWORD.';
    return new Problem('queue', `Redis at ${shown} wants another password.`, nextStep);
  }
  if (/CERT|SELF_SIGNED|SIGNATURE/.test(codeOf(error) ?? '')) {
    const nextStep = "Name its authority's certificate in NODE_EXTRA_CA_CERTS.";
    return new Problem('queue', `The certificate of Redis at ${shown} is not trusted (${codeOf(error)}).`, nextStep);
  }
  return new Problem(
    'queue',
    `Redis does not answer at ${shown} (${codeOf(error) ?? 'no reply'}).`,
    'Start Redis or Valkey there, or leave out --queue to analyse on this machine.',
  );
}

/** The first connection must succeed. After that it reconnects for as long as it is open. */
export async function connect(address: string): Promise<Connection> {
  const url = addressOf(address);
  const shown = `${url.protocol}//${url.host}`;
  const password = url.password ? {} : { password: process.env.PAWNPRINT_REDIS_PASSWORD };
  const redis = new Redis(url.href, { ...password, maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(reject, CONNECT_MS);
      redis.on('error', reject).once('ready', () => redis.ping().then(resolve, reject));
    });
    return { redis, shown };
  } catch (error) {
    redis.disconnect();
    throw connectProblem(shown, error);
  } finally {
    clearTimeout(timer);
  }
}
