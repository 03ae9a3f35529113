import { z } from 'zod';
import { SITE_NAMES } from '../chess/site.ts';
import { DAY_MS } from '../day.ts';
import { Problem } from '../problem.ts';
import { type Fetched, jsonOf, type Reply, Setback, SiteClient, type SyncOptions } from './http.ts';
import { entryOfRecord } from './json-games.ts';

const site = SITE_NAMES.chesscom;

/** `newest` is the latest time that the site has shown. Older cursors lack it, and went by this machine's clock. */
const Cursor = z
  .object({
    newest: z.number().optional(),
    months: z.record(z.string(), z.object({ etag: z.string().nullable(), isFinal: z.boolean(), from: z.string() })),
  })
  .catch({ months: {} });

const Archives = z.object({ archives: z.array(z.string()) });
const Month = z.object({ games: z.array(z.unknown()) });
const Ended = z.object({ end_time: z.number() });

/** The site's data can lag by a day. */
const SETTLING_MS = 2 * DAY_MS;

function hasSettled(month: string, now: number): boolean {
  const end = new Date(`${month}-01`);
  end.setUTCMonth(end.getUTCMonth() + 1);
  return now > end.getTime() + SETTLING_MS;
}

async function bodyOf<T>(reply: Reply, shape: z.ZodType<T>): Promise<T | undefined> {
  if (reply.status !== 200) {
    await reply.body.cancel();
    if (reply.status === 403) throw new Problem({ code: 'chesscomWantsContact' });
    return undefined;
  }
  const body = shape.safeParse(await jsonOf(reply));
  if (body.success) return body.data;
  throw new Setback({ code: 'replyBroken', site });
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
  if (status === 404) throw new Problem({ code: 'noSuchAccount', site, user });
  if (status === 410) throw new Problem({ code: 'chesscomAccountGone', user });
  if (!body) throw new Problem({ code: 'chesscomRefused', status });
  return body.archives
    .flatMap((url) => /\d{4}\/\d\d$/.exec(url)?.[0].replace('/', '-') ?? [])
    .sort()
    .reverse();
}

export async function* fetchChesscom(user: string, saved: unknown, options: SyncOptions): AsyncGenerator<Fetched> {
  const client = new SiteClient(site, options, user);
  const path = `/pub/player/${user.toLowerCase()}/games`;
  const start = Cursor.parse(saved);
  const since = options.from > 0 ? new Date(options.from).toISOString() : '';
  // A month that was taken only from some day on is fetched again once earlier days are wanted.
  const known = Object.entries(start.months).filter(([, { from }]) => from <= since);
  const months = Object.fromEntries(
    known.map(([month, state]) => [month, { ...state, isFinal: state.isFinal && start.newest !== undefined }]),
  );
  const listed = await monthsOf(client, user, path);
  const cursor = { newest: Math.max(start.newest ?? 0, Date.parse(listed[0] ?? '') || 0), months };
  const missed: string[] = [];
  for (const month of listed) {
    if (month < since.slice(0, 7) || months[month]?.isFinal) continue;
    const file = `chesscom/${user}/${month}`;
    const isFinal = hasSettled(month, cursor.newest);
    const from = since.startsWith(month) && options.from > Date.parse(month) ? since : '';
    try {
      const reply = await fetchJson(client, `${path}/${month.replace('-', '/')}`, Month, months[month]?.etag);
      if (!reply.body && reply.status !== 304 && reply.status !== 410) {
        throw new Setback({ code: 'unexpectedStatus', site, status: reply.status });
      }
      for (const [index, game] of [...(reply.body?.games.entries() ?? [])].reverse()) {
        const ended = Ended.safeParse(game).data?.end_time;
        const at = ended === undefined ? undefined : ended * 1000;
        cursor.newest = Math.max(cursor.newest, at ?? 0);
        if ((at ?? options.from) < options.from) continue;
        yield { entry: { ...entryOfRecord({ line: index + 1, value: game }), file }, at, cursor };
      }
      months[month] = {
        etag: reply.etag ?? months[month]?.etag ?? null,
        isFinal: isFinal || reply.status === 410,
        from,
      };
      yield { cursor };
    } catch (error) {
      if (!(error instanceof Setback)) throw error;
      const notice = { code: 'chesscomMonthMissed', month, detail: error.message } as const;
      missed.push(month);
      yield { entry: { kind: 'note', file, line: 0, notice }, cursor };
    }
  }
  if (missed.length > 0) throw new Problem({ code: 'chesscomIncomplete', user, months: missed.length, missed });
}
