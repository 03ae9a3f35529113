import { isIP } from 'node:net';
import { Redis } from 'ioredis';
import type { Notice } from '../../notices/notice.ts';
import { codeOf, messageOf, Problem } from '../../problem.ts';

export interface RedisConnection {
  redis: Redis;
  /** Without the password: all that is ever printed. */
  address: string;
}

const CONNECT_MS = 8000;
const RECONNECT_MS = 500;

function urlOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^rediss?:$/.test(url.protocol) && url.hostname && /^\/?\d*$/.test(url.pathname) && !url.hash) return url;
  throw new Problem({ code: 'notRedisAddress' });
}

function whyNot(address: string, error: unknown): Notice {
  if (/WRONGPASS|NOAUTH|invalid password/i.test(messageOf(error))) return { code: 'redisWantsPassword', address };
  const detail = codeOf(error) ?? 'no reply';
  return {
    code: /CERT|SELF_SIGNED|SIGNATURE/.test(detail) ? 'redisNotTrusted' : 'redisDoesNotAnswer',
    address,
    detail,
  };
}

/** The first connection must succeed. After that it reconnects for as long as it is open. */
export async function connect(given: string): Promise<RedisConnection> {
  const url = urlOf(given);
  const address = `${url.protocol}//${url.host}`;
  // The title takes the place of the arguments, which every user of the machine can list.
  if (url.password) process.title = 'pawnprint';
  // Into the URL, since the client lets an empty password there override any other.
  url.password ||= encodeURIComponent(process.env.PAWNPRINT_REDIS_PASSWORD ?? '');
  // Hosted services tell their customers apart by the server name, which TLS sends only when asked to.
  const isNamed = url.protocol === 'rediss:' && !isIP(url.hostname.replace(/^\[|\]$/g, ''));
  const redis = new Redis(url.href, {
    ...(isNamed && { tls: { servername: url.hostname } }),
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(reject, CONNECT_MS);
      redis.on('error', reject).once('ready', () => redis.ping().then(resolve, reject));
    });
    return { redis, address };
  } catch (error) {
    redis.disconnect();
    throw new Problem(whyNot(address, error));
  } finally {
    clearTimeout(timer);
  }
}
