import type { Command } from 'commander';
import { knownAccounts, syncAccounts } from '../../../app/intake/sync.ts';
import type { Wish } from '../../../app/intake/sync-account.ts';
import { accountInWords, SITES } from '../../../chess/site.ts';
import { count } from '../../../wording.ts';
import { stopOnInterrupt } from '../interrupt.ts';
import type { GlobalFlags } from '../options.ts';
import { printResult, showStatus, tell, warn } from '../terminal.ts';
import { importSummary, warnOfRemarks } from '../views/intake.ts';
import { withSession } from '../with-session.ts';
import { nextStepAfterImport } from './import.ts';

type Flags = GlobalFlags & Wish & { player?: string };

export async function run(flags: Flags, [siteName, user]: string[], command: Command): Promise<void> {
  const site = SITES.find((known) => known === siteName);
  if (site && user === undefined) command.error(`error: name the account, as in \`pawnprint sync ${site} NAME\``);
  await withSession(flags, async (session) => {
    const targets =
      site && user !== undefined ? [{ site, user, player: flags.player }] : knownAccounts(session, flags.player);
    const result = await syncAccounts(session, targets, {
      since: flags.since,
      max: flags.max,
      all: flags.all,
      deleted: flags.deleted,
      signal: stopOnInterrupt('Stopping. What has arrived is saved.'),
      onWait: tell,
      onProgress: (imported) => showStatus(`Fetching: ${count(imported, 'new game')}`),
    });
    warnOfRemarks(result);
    for (const failure of result.failed) warn(`${accountInWords(failure)}: ${failure.reason}`);
    const didNothing = result.failed.length === targets.length && result.imported === 0;
    if (didNothing) process.exitCode = 1;
    if (flags.json || !didNothing)
      await printResult(flags.json, result, () => importSummary(result) + nextStepAfterImport(session));
  });
}
