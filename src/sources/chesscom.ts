import { z } from 'zod';
import { describeFailure, Problem } from '../problem.ts';
import { count } from '../wording.ts';
import { type Fetched, type Reply, Setback, SiteClient, type SyncOptions } from './http.ts';
import { entryOfRecord } from './json-games.ts';
import { parseJson } from './json-values.ts';

const Cursor = z
  .object({
    since: z.string(),
    months: z.record(z.string(), z.object({ etag: z.string().nullable(), isFinal: z.boolean(), from: z.string() })),
  })
  .catch({ since: '', months: {} });

const Archives = z.object({ archives: z.array(z.string()) });
const Month = z.object({ games: z.array(z.unknown()) });
const Ended = z.object({ end_time: z.number() });

/** The site's data can lag by a day. */
const SETTLING_MS = 2 * 24 * 3600 * 1000;

function hasSettled(month: string): boolean {
  const end = new Date(`${month}-01`);
  end.setUTCMonth(end.getUTCMonth() + 1);
  return Date.now() > end.getTime() + SETTLING_MS;
}

async function bodyOf<T>(reply: Reply, shape: z.ZodType<T>): Promise<T | undefined> {
  if (reply.status !== 200) reply.discard();
  if (reply.status === 403) {
    throw new Problem(
      'refused',
      'Chess.com refused the request (403).',
      'It wants a way to reach you: set PAWNPRINT_CONTACT, or the contact in Settings, to your email address.',
    );
  }
  if (reply.status !== 200) return undefined;
  let text = '';
  for await (const piece of reply.text) text += piece;
  const body = shape.safeParse(parseJson(text));
  if (body.success) return body.data;
  throw new Setback('offline', 'The reply from Chess.com broke off, or was not what it usually sends.', 'broken');
}

function fetchJson<T>(client: SiteClient, path: string, shape: z.ZodType<T>, etag?: string | null) {
  return client.persist(async () => {
    const reply = await client.get(path, etag ? { 'If-None-Match': etag } : {});
    return { status: reply.status, etag: reply.headers.get('etag'), body: await bodyOf(reply, shape) };
  });
}

/** Newest first. The addresses in the reply are not followed: they may name another host than the one set. */
async function monthsOf(client: SiteClient, user: string, path: string): Promise<string[]> {
  const { status, body } = await fetchJson(client, `${path}/archives`, Archives);
  if (status === 404 || status === 410) {
    const cause =
      status === 404 ? `Chess.com has no user "${user}".` : `The Chess.com account "${user}" is gone (410).`;
    throw new Problem('notFound', cause, 'Check the spelling.');
  }
  if (!body) throw new Problem('refused', `Chess.com refused the request (${status}).`, 'Try again later.');
  return body.archives
    .flatMap((url) => /\d{4}\/\d\d$/.exec(url)?.[0].replace('/', '-') ?? [])
    .sort()
    .reverse();
}

export async function* fetchChesscom(user: string, saved: unknown, options: SyncOptions): AsyncGenerator<Fetched> {
  const client = new SiteClient('Chess.com', user, options);
  const path = `/pub/player/${user.toLowerCase()}/games`;
  const start = Cursor.parse(saved);
  const since = options.since ?? start.since;
  // A month that was taken only from some day on is fetched again once earlier days are wanted.
  const months = Object.fromEntries(Object.entries(start.months).filter(([, { from }]) => from <= since));
  const cursor = { since, months };
  const earliest = since ? Date.parse(since) / 1000 : 0;
  const missed: string[] = [];
  for (const month of await monthsOf(client, user, path)) {
    if (month < since.slice(0, 7) || months[month]?.isFinal) continue;
    const file = `chesscom/${user}/${month}`;
    const isFinal = hasSettled(month);
    const from = since.startsWith(`${month}-`) ? since : '';
    try {
      const reply = await fetchJson(client, `${path}/${month.replace('-', '/')}`, Month, months[month]?.etag);
      if (!reply.body && reply.status !== 304 && reply.status !== 410) {
        throw new Setback('offline', `Chess.com answered ${reply.status}.`, 'broken');
      }
      for (const [index, game] of [...(reply.body?.games.entries() ?? [])].reverse()) {
        if ((Ended.safeParse(game).data?.end_time ?? earliest) < earliest) continue;
        const record = { text: JSON.stringify(game), line: index + 1, isWhole: true };
        yield { entry: { ...entryOfRecord(record), file }, cursor };
      }
      months[month] = {
        etag: reply.etag ?? months[month]?.etag ?? null,
        isFinal: isFinal || reply.status === 410,
        from,
      };
      yield { cursor };
    } catch (error) {
      if (!(error instanceof Setback) || error.kind === 'refused') throw error;
      const reason = `The month ${month} could not be fetched. ${describeFailure(error)}`;
      missed.push(month);
      yield { entry: { kind: 'skipped', file, line: 0, reason }, cursor };
    }
  }
  if (missed.length > 0)
    throw new Setback('offline', `Chess.com did not send ${count(missed.length, 'month')} of "${user}".`, 'broken');
}
