import { Hono } from 'hono';
import { z } from 'zod';
import { importGames } from '../../app/import.ts';
import { knownAccounts, syncAccounts } from '../../app/sync.ts';
import { sayWith } from '../../notices/notice.ts';
import { Problem } from '../../problem.ts';
import { accountName, SITE_NAMES, SITES } from '../../sources/site.ts';
import type { Actions, Reads } from '../contract.ts';
import { MOST_UPLOAD_BYTES } from '../guards.ts';
import { bodyOf, Flag, queryOf, Text, TypedDate } from '../inputs.ts';
import type { Env, Workspace } from '../workspace.ts';

const Sync = z.strictObject({
  account: z.strictObject({ site: z.enum(SITES), user: Text, player: Text.optional() }).optional(),
  since: TypedDate.optional(),
  max: z.int().min(1).optional(),
});

async function* limited(body: AsyncIterable<Uint8Array> | null): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MOST_UPLOAD_BYTES)
      throw new Problem('input', 'The file is over the 1 GB limit for uploads.', 'Use `pawnprint import`.');
    yield chunk;
  }
}

function ownOnly(workspace: Workspace): Workspace {
  if (workspace.isSample) throw new Problem('input', 'Games cannot be added to the sample.', 'Leave the sample first.');
  return workspace;
}

export const intakeRoutes = new Hono<Env>()
  .get('/arrivals', (context) => context.json({ arrivals: context.var.workspace.arrivals } satisfies Reads['arrivals']))
  .post('/import', async (context) => {
    const workspace = ownOnly(context.var.workspace);
    // The name is only a label for messages.
    const { name, useEvals } = queryOf(
      context,
      z.object({ name: Text.default('Pasted text'), useEvals: Flag.optional() }),
    );
    const input = { name, bytes: limited(context.req.raw.body) };
    const result = await workspace.receive(name, (arrival) =>
      importGames(workspace.library, [input], { useEvals, onGame: () => arrival.games++ }),
    );
    return context.json(result satisfies Actions['import']);
  })
  .post('/sync', async (context) => {
    const workspace = ownOnly(context.var.workspace);
    const { account, ...request } = await bodyOf(context, Sync);
    const title = account
      ? `${accountName(account.site, account.user)} on ${SITE_NAMES[account.site]}`
      : 'All accounts';
    const targets = account ? [account] : knownAccounts(workspace.library);
    const syncing = workspace.receive(title, async (arrival) => {
      const { failed, ...result } = await workspace.inTurn('sync', () =>
        syncAccounts(workspace.library, targets, {
          ...request,
          onProgress: (games) => Object.assign(arrival, { games, message: null }),
          onWait: (notice) => Object.assign(arrival, { message: sayWith({})(notice) }),
        }),
      );
      arrival.message = failed.map(({ reason }) => reason).join(' ') || null;
      return result;
    });
    // A long sync outlasts its request. The arrival holds the outcome, a failure too.
    syncing.catch(() => {});
    return context.json({}, 202);
  });
