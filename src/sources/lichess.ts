import { z } from 'zod';
import { SITE_NAMES } from '../chess/site.ts';
import { DAY_MS } from '../day.ts';
import type { Entry } from '../pgn/reader.ts';
import { isProblem, Problem } from '../problem.ts';
import { type Fetched, jsonOf, type Reply, Setback, SiteClient, type SyncOptions } from './http.ts';
import { entryOfRecord, lichessEntry } from './json-games.ts';
import { ndjsonRecords } from './json-records.ts';
import { isOngoing, LichessGame } from './lichess-game.ts';
import { drained } from './streams.ts';
import { textOf } from './text.ts';

const site = SITE_NAMES.lichess;

/** Milliseconds from, and up to but not including. */
type Span = [number, number];

/** Games come newest first, so a stopped sync leaves gaps. The cursor is the spans of start times already fetched. */
const Cursor = z.object({ covered: z.array(z.tuple([z.number(), z.number()])) }).catch({ covered: [] });

const ClosedAccount = z.object({ disabled: z.literal(true) });

const FOREVER = Number.MAX_SAFE_INTEGER;
/** Lichess takes no `since` before 2013. */
const EARLIEST = 1_356_998_400_070;
/** A game may be listed only once it has ended, after newer ones. */
const OVERLAP_MS = 14 * DAY_MS;

function withSpan(covered: readonly Span[], added: Span): Span[] {
  const joined: Span[] = [];
  for (const [from, to] of [...covered, added].filter(([a, b]) => a < b).sort((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else joined.push([from, to]);
  }
  return joined;
}

function newestGap(covered: readonly Span[], floor: number, ceiling: number): Span | undefined {
  const to = covered.find(([from, end]) => from < ceiling && ceiling <= end)?.[0] ?? ceiling;
  const from = Math.max(floor, covered.findLast(([, end]) => end < to)?.[1] ?? 0);
  return from < to ? [from, to] : undefined;
}

async function refusal(client: SiteClient, user: string, { status, body }: Reply): Promise<Problem> {
  await body.cancel();
  if (status === 401) return new Problem({ code: 'lichessTokenRefused' });
  // The export answers 404 to clients it dislikes too; the profile tells the two apart.
  const profile = status === 404 ? await client.get(`/api/user/${user}`) : undefined;
  const isClosed = profile && ClosedAccount.safeParse(await jsonOf(profile)).success;
  if (profile?.status === 404) return new Problem({ code: 'noSuchAccount', site, user });
  return new Problem(isClosed ? { code: 'lichessAccountClosed', user } : { code: 'lichessRefused', user, status });
}

function requestFor(user: string, [from, to]: Span, token: string | undefined): [string, Record<string, string>] {
  if (token && !/^[\w.~+/=-]+$/.test(token)) throw new Problem({ code: 'lichessTokenMalformed' });
  const search = new URLSearchParams({ sort: 'dateDesc', clocks: 'true', evals: 'true', ongoing: 'true' });
  if (from > EARLIEST) search.set('since', String(from));
  if (to < FOREVER) search.set('until', String(to));
  const headers = { Accept: 'application/x-ndjson', ...(token && { Authorization: `Bearer ${token}` }) };
  return [`/api/games/user/${user}?${search}`, headers];
}

export async function* fetchLichess(user: string, saved: unknown, options: SyncOptions): AsyncGenerator<Fetched> {
  const client = new SiteClient(site, options);
  const file = `lichess/${user}`;
  const start = Cursor.parse(saved);
  const floor = options.from;
  const settled = (start.covered.at(-1)?.[1] ?? 0) - OVERLAP_MS;
  let covered = start.covered.flatMap(([from, to]): Span[] => (from < settled ? [[from, Math.min(to, settled)]] : []));
  let ceiling = FOREVER;
  let line = 0;

  /** Yields only once it has got further, so that a reply which always breaks at one place is given up on. */
  async function* fillGaps(): AsyncGenerator<Fetched[]> {
    const steps: Fetched[] = [];
    const add = (entry: Entry, at?: number) => steps.push({ entry: { ...entry, file }, at, cursor: { covered } });
    for (let gap = newestGap(covered, floor, ceiling); gap; gap = newestGap(covered, floor, ceiling)) {
      // What lies above the newest game is never marked, so this machine's clock does not matter.
      let top = gap[1] < FOREVER ? gap[1] : undefined;
      const reply = await client.get(...requestFor(user, gap, options.token));
      if (reply.status !== 200) throw await refusal(client, user, reply);
      for await (const record of ndjsonRecords(textOf(drained(reply.body), 'utf-8'))) {
        if ('notice' in record) throw new Setback({ code: 'replyBroken', site });
        const game = LichessGame.safeParse(record.value).data;
        if (!game) add(entryOfRecord({ ...record, line: ++line }));
        if (!game || game.createdAt < gap[0] || game.createdAt >= gap[1]) continue;
        // Another game may have begun in the same millisecond, so that one stays open until the next arrives.
        const passed = game.createdAt + 1;
        covered = withSpan(covered, [passed, top ?? passed]);
        // An unfinished game leaves a gap, which the next sync asks for.
        top = Math.min(top ?? FOREVER, isOngoing(game) ? game.createdAt : passed);
        add(lichessEntry(game, ++line), game.createdAt);
        if (passed >= ceiling) continue;
        ceiling = passed;
        yield steps.splice(0);
      }
      covered = withSpan(covered, [gap[0], top ?? gap[0]]);
      ceiling = gap[0];
      yield [...steps.splice(0), { cursor: { covered } }];
    }
  }
  for await (const steps of client.resume(fillGaps)) yield* steps;
}

/** One game as Lichess exports it, by the address that `gameUrlIn` gives. */
export async function fetchLichessGame(url: string, options: Omit<SyncOptions, 'from'>): Promise<string> {
  const client = new SiteClient(site, options);
  const { status, body } = await client
    .get(`/game/export/${url.slice(-8)}?clocks=true&evals=true`)
    .catch(async (error: unknown) => {
      if (!isProblem(error, 'siteSilent')) throw error;
      // A page may read a refusal only under /api/. Any answer from there shows that it is not offline.
      await (await client.get('/api/user/lichess')).body.cancel();
      throw new Problem({ code: 'lichessGameNotSent', url });
    });
  if (status === 200) return new Response(body).text();
  await body.cancel();
  throw new Problem(status === 404 ? { code: 'noSuchLichessGame', url } : { code: 'unexpectedStatus', site, status });
}
