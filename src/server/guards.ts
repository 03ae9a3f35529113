import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import type { Failure } from './contract.ts';

export const MOST_UPLOAD_BYTES = 1e9;
const MOST_JSON_BYTES = 1e6;

export const refuse = (context: Context, status: 400 | 403 | 404 | 413 | 500, cause: string, nextStep: string) =>
  context.json({ cause, nextStep } satisfies Failure, status);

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
    return isOwn ? next() : refuse(context, 403, 'Pawnprint answers only its own pages.', `Open http://${hosts[0]}/.`);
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

const tooLarge = (context: Context) =>
  refuse(
    context,
    413,
    'That is more than the app takes at once: 1 GB for a file.',
    'Use `pawnprint import`, which has no such limit.',
  );
const limitJson = bodyLimit({ maxSize: MOST_JSON_BYTES, onError: tooLarge });

/** Uploads are streamed, and counted as they come, so only their stated length is checked here. */
export const limitBodies: MiddlewareHandler = async (context, next) => {
  if (!context.req.path.endsWith('/import')) return limitJson(context, next);
  return Number(context.req.header('content-length')) > MOST_UPLOAD_BYTES ? tooLarge(context) : next();
};
