import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { refuse } from '../../api/failure.ts';
import { MOST_MEGABYTES } from '../../api/inputs.ts';

/** A foreign Host is DNS rebinding, and a foreign Origin is another site's page. Links to pages are fine. */
export const ownPagesOnly =
  (port: () => number): MiddlewareHandler =>
  async (context, next) => {
    const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port()}`).host);
    const { host = '', origin, 'sec-fetch-site': site = 'none' } = context.req.header();
    const isOwn =
      hosts.includes(host.toLowerCase()) &&
      (origin === undefined || origin === `http://${host}`) &&
      (site === 'none' || site === 'same-origin' || !context.req.path.startsWith('/api/'));
    return isOwn ? next() : refuse(context, { code: 'foreignPage', home: `http://${hosts[0]}/` }, 403);
  };

export const securityHeaders = secureHeaders({
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", 'data:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
});

const { upload, json } = MOST_MEGABYTES;
const limitJson = bodyLimit({
  maxSize: json * 1e6,
  onError: (context) => refuse(context, { code: 'tooLarge', megabytes: json }, 413),
});

/** Uploads are streamed, and counted as they come, so only their stated length is checked here. */
export const limitBodies: MiddlewareHandler = async (context, next) => {
  const route = /^\/api\/\w+\/(?:repertoire\/)?(import|restore)$/.exec(context.req.path)?.[1];
  if (!route) return limitJson(context, next);
  const code = route === 'import' ? 'tooLarge' : 'backupTooLarge';
  const isTooLarge = Number(context.req.header('content-length')) > upload * 1e6;
  return isTooLarge ? refuse(context, { code, megabytes: upload }, 413) : next();
};
