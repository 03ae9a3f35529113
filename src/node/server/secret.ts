import { randomBytes, timingSafeEqual } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Hono } from 'hono';
import { refuse } from '../../api/failure.ts';
import type { Notice } from '../../notices/notice.ts';
import { passFor } from '../../pass.ts';
import { messageOf, Problem } from '../../problem.ts';
import { PRIVATE_FILE, shutOutOthers } from '../privacy.ts';

const randomText = (): string => randomBytes(24).toString('hex');

/** The user's own choice, if any. It has to fit in a header. */
export function chosenSecret(text = ''): string | undefined {
  const secret = text.trim();
  if (/[^ -~]/.test(secret)) throw new Problem({ code: 'secretUnusable' });
  return secret || undefined;
}

/** The secret in the data folder, made on first use. */
export function keptSecret(folder: string, tell: (notice: Notice) => void): string {
  const path = join(folder, 'secret');
  const firstLine = () => /\S+/.exec(readFileSync(path, 'utf8'))?.[0];
  const fresh = randomText();
  try {
    if (existsSync(path)) shutOutOthers(path);
    // Two servers that start at once may each add a line, and then agree on the first.
    if (!existsSync(path) || !firstLine()) appendFileSync(path, `${fresh}\n`, { mode: PRIVATE_FILE });
    return firstLine() ?? fresh;
  } catch (error) {
    tell({ code: 'secretNotKept', path, detail: messageOf(error) });
    return fresh;
  }
}

/** Lets a request through to `/api` with `Bearer` and the secret, or with `Pass` and a list that holds a right pass. */
export function secretGuard(secret: string): Hono {
  const challenge = randomText();
  return new Hono()
    .get('/challenge', (context) => context.text(challenge, 200, { 'Cache-Control': 'no-store' }))
    .use('/api/*', async (context, next) => {
      const { host = '', authorization = '' } = context.req.header();
      const [, bearer, passes = ''] = /^(?:Bearer +(.+)|Pass +(.+))$/i.exec(authorization) ?? [];
      const right = Buffer.from(passFor(secret, host, challenge));
      const offered = bearer ? [passFor(bearer, host, challenge)] : passes.split(' ');
      const isRight = (pass: Buffer) => pass.length === right.length && timingSafeEqual(pass, right);
      if (offered.some((pass) => isRight(Buffer.from(pass)))) return next();
      context.header('WWW-Authenticate', 'Bearer');
      return refuse(context, { code: 'secretNeeded' }, 401);
    });
}
