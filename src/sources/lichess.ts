import { z } from 'zod';
import { Problem } from '../problem.ts';
import { type Fetched, type Reply, Setback, SiteClient, type SyncOptions } from './http.ts';
import { entryOfRecord, lichessEntry } from './json-games.ts';
import { jsonObjects, parseJson } from './json-values.ts';
import { isOngoing, LichessGame } from './lichess-game.ts';

/** Milliseconds from, and up to but not including. */
type Span = [number, number];

/** Games come newest first, so a stopped sync leaves gaps. The cursor is the spans of start times already fetched. */
const Cursor = z
  .object({ floor: z.number(), covered: z.array(z.tuple([z.number(), z.number()])) })
  .catch({ floor: 0, covered: [] });

const FOREVER = Number.MAX_SAFE_INTEGER;
/** Lichess takes no `since` before 2013. */
const EARLIEST = 1_356_998_400_070;
/** A game may be listed only once it has ended, after newer ones. */
const OVERLAP_MS = 14 * 24 * 3600 * 1000;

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

async function refusal(client: SiteClient, user: string, { status, discard }: Reply): Promise<Problem> {
  discard();
  if (status === 401)
    return new Problem('refused', 'Lichess refused the token (401).', 'Correct or unset PAWNPRINT_LICHESS_TOKEN.');
  // The export answers 404 to clients it dislikes too; the profile tells the two apart.
  const profile = status === 404 ? await client.get(`/api/user/${user}`) : undefined;
  let text = '';
  for await (const piece of profile?.text ?? []) text += piece;
  if (profile?.status === 404) return new Problem('notFound', `Lichess has no user "${user}".`, 'Check the spelling.');
  if (z.object({ disabled: z.literal(true) }).safeParse(parseJson(text)).success) {
    return new Problem('notFound', `The Lichess account "${user}" is closed.`, 'Import a PGN file of its games.');
  }
  return new Problem(
    'refused',
    `Lichess refused to send the games of "${user}" (${status}).`,
    'Try again later, or download them as PGN and import the file.',
  );
}

function requestFor(user: string, [from, to]: Span, token: string | undefined): [string, Record<string, string>] {
  if (token && !/^[\w.~+/=-]+$/.test(token)) {
    throw new Problem('input', 'The Lichess token has characters that no token has.', 'Copy it again.');
  }
  const search = new URLSearchParams({ sort: 'dateDesc', clocks: 'true', evals: 'true', ongoing: 'true' });
  if (from > EARLIEST) search.set('since', String(from));
  if (to < FOREVER) search.set('until', String(to));
  const headers = { Accept: 'application/x-ndjson', ...(token && { Authorization: `Bearer ${token}` }) };
  return [`/api/games/user/${user}?${search}`, headers];
}

export async function* fetchLichess(user: string, saved: unknown, options: SyncOptions): AsyncGenerator<Fetched> {
  const client = new SiteClient('Lichess', user, options);
  const file = `lichess/${user}`;
  const start = Cursor.parse(saved);
  const floor = options.since ? Date.parse(options.since) : start.floor;
  const settled = (start.covered.at(-1)?.[1] ?? 0) - OVERLAP_MS;
  let covered = start.covered.flatMap(([from, to]): Span[] => (from < settled ? [[from, Math.min(to, settled)]] : []));
  let ceiling = FOREVER;
  let line = 0;
  for (let gap = newestGap(covered, floor, ceiling); gap; gap = newestGap(covered, floor, ceiling)) {
    // What lies above the newest game is never marked, so this machine's clock does not matter.
    let top = gap[1] < FOREVER ? gap[1] : undefined;
    try {
      const reply = await client.get(...requestFor(user, gap, options.token));
      if (reply.status !== 200) throw await refusal(client, user, reply);
      for await (const record of jsonObjects(reply.text)) {
        const value = record.isWhole ? parseJson(record.text) : undefined;
        if (value === undefined) throw new Setback('offline', 'The reply from Lichess broke off.', 'broken');
        const game = LichessGame.safeParse(value).data;
        if (!game) {
          yield { entry: { ...entryOfRecord({ ...record, line: ++line }), file }, cursor: { floor, covered } };
          continue;
        }
        if (game.createdAt < gap[0] || game.createdAt >= gap[1]) continue;
        // Another game may have begun in the same millisecond, so that one stays open until the next arrives.
        const passed = game.createdAt + 1;
        covered = withSpan(covered, [passed, top ?? passed]);
        if (passed < ceiling) client.madeProgress();
        ceiling = Math.min(ceiling, passed);
        // An unfinished game leaves a gap, which the next sync asks for.
        top = Math.min(top ?? FOREVER, isOngoing(game) ? game.createdAt : passed);
        if (!isOngoing(game)) yield { entry: { ...lichessEntry(game, ++line), file }, cursor: { floor, covered } };
      }
      covered = withSpan(covered, [gap[0], top ?? gap[0]]);
      ceiling = gap[0];
      yield { cursor: { floor, covered } };
    } catch (error) {
      await client.recover(error);
    }
  }
}
