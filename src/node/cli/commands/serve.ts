import { mkdtempSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import { checkExamples } from '../../../app/analysis/checking.ts';
import { findPatterns } from '../../../app/coaching/patterns.ts';
import { gameCounts } from '../../../app/library/games.ts';
import type { Service } from '../../../app/service.ts';
import { playerViewOf } from '../../../app/views.ts';
import { EVERY_GAME } from '../../../choices/view.ts';
import { SAMPLE_NOTICE } from '../../../patterns/findings/words.ts';
import { sleep } from '../../../pause.ts';
import { noticeOf } from '../../../problem.ts';
import { dataFolder } from '../../data-folder.ts';
import { nodeHost } from '../../host.ts';
import { startServer } from '../../server/server.ts';
import { discard, discardAtExit } from '../../temporary.ts';
import { onInterrupt } from '../interrupt.ts';
import { wrap } from '../layout.ts';
import type { EngineFlags, GlobalFlags } from '../options.ts';
import { OutputClosed, print, printResult, showStatus, tell, warn } from '../terminal.ts';
import { examplesPrinted, reportText } from '../views/patterns.ts';
import { progressLine, settlingLine } from '../views/progress.ts';

const KEEP_PAGE_MS = 60_000;

/** A private page that leads to the address. It is in the home folder, since a snap can read no hidden or temporary one. */
function pageLeadingTo(url: string): string {
  const folder = mkdtempSync(join(homedir(), 'pawnprint-opening-'));
  discardAtExit(folder);
  setTimeout(() => discard(folder), KEEP_PAGE_MS).unref();
  const path = join(folder, 'pawnprint.html');
  const page = `<!doctype html><meta http-equiv="refresh" content="0;url=${url}"><a href="${url}">Open Pawnprint</a>`;
  writeFileSync(path, page, { mode: 0o600 });
  return pathToFileURL(path).href;
}

/** The address holds the secret, and only Windows hides a browser's command line from other users. */
async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  const apologise = () => warn('No browser could be opened. Go to the address above yourself.');
  const isOnWindows = process.platform === 'win32' || process.env.WSL_DISTRO_NAME;
  try {
    (await open(isOnWindows ? url : pageLeadingTo(url))).on('error', apologise);
  } catch {
    apologise();
  }
}

type Flags = GlobalFlags & EngineFlags & { port?: number; open: boolean; sample?: boolean };

const STATUS_MS = 250;

/** Gives up when games of the user's own arrive. Unwatched, the sample then leaves the engines to those. */
async function showSample(service: Service, linkTo: (page: string) => string): Promise<void> {
  const hasOwnGames = async () => gameCounts(await service.workspace('own'), EVERY_GAME).games > 0;
  if (await hasOwnGames()) return;
  const sample = await service.sample('engine');
  const { status } = sample.analysis;
  warn(wrap(`Your library is empty, so Pawnprint is analysing its sample. ${SAMPLE_NOTICE}`));
  for (; status.state !== 'idle'; await sleep(STATUS_MS)) {
    if (await hasOwnGames()) return warn('You have added games, so Pawnprint leaves the sample and analyses those.');
    sample.analysis.markWatched();
    if (status.progress) showStatus((status.isSettling ? settlingLine : progressLine)(status.progress));
  }
  if (status.problem) tell(status.problem);
  const report = await findPatterns(sample, await playerViewOf(sample, {}));
  await checkExamples(sample, sample.reasons, examplesPrinted(report));
  await print(`\n${reportText(report)}\n\nSee these at ${linkTo('sample')}\nAdd your own games at ${linkTo('')}`);
}

export async function run(flags: Flags, [stray]: string[], command: Command): Promise<void> {
  if (stray !== undefined) command.error(`error: unknown command '${stray}'`);
  const { url, secret, service } = await startServer(nodeHost(flags), {
    port: flags.port,
    token: process.env.PAWNPRINT_TOKEN,
    folder: dataFolder(flags.data),
    onNotice: tell,
    onFault: (error) => warn(error.stack ?? error.message),
  });
  // Every game is saved as it finishes, so there is nothing to wait for.
  onInterrupt(() => {
    service.close();
    process.exit();
  });
  // A browser sends what follows the `#` to no server, and puts it in no Referer.
  const linkTo = (page: string) => `${url}${page}#${new URLSearchParams({ token: secret })}`;
  const link = linkTo('');
  await printResult(
    flags.json,
    { url, token: secret, link },
    () => `Pawnprint is running at ${link} (Ctrl-C stops it)`,
  );
  if (flags.open) await openBrowser(link);
  if (!flags.sample || flags.json) return;
  await showSample(service, linkTo).catch((error: unknown) => error instanceof OutputClosed || tell(noticeOf(error)));
}
