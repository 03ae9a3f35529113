import type { Command } from 'commander';
import { dataFolder } from '../../app/library.ts';
import { findPatterns } from '../../app/patterns.ts';
import { resolvePlayer } from '../../app/players.ts';
import { SAMPLE_NOTICE } from '../../patterns/evidence-text.ts';
import { describeFailure } from '../../problem.ts';
import { startServer } from '../../server/server.ts';
import type { Workspace } from '../../server/workspace.ts';
import { countGames } from '../../store/listing.ts';
import { type EngineFlags, engineOf, type GlobalFlags } from '../options.ts';
import { print, printResult, showStatus, warn, wrap } from '../terminal.ts';
import { findingsText } from '../views/patterns.ts';
import { progressLine } from '../views/progress.ts';

type Flags = GlobalFlags & EngineFlags & { port?: number; open: boolean; sample?: boolean };

const STATUS_MS = 250;

async function showSample({ library, analysis }: Workspace, url: string): Promise<void> {
  warn(wrap(`Your library is empty, so Pawnprint is analysing its sample. ${SAMPLE_NOTICE}`));
  const ticker = setInterval(
    () => analysis.status.progress && showStatus(progressLine(analysis.status.progress)),
    STATUS_MS,
  );
  await analysis.settled();
  clearInterval(ticker);
  if (analysis.status.problem) warn(analysis.status.problem);
  const { report } = findPatterns(library, resolvePlayer(library, undefined));
  await print(`\n${findingsText(report)}\n\nSee these at ${url}sample, or add your own games at ${url}`);
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  const tell = () => warn('No browser could be opened. Go to the address above yourself.');
  await open(url).then((child) => child.on('error', tell), tell);
}

export async function run(flags: Flags, [stray]: string[], command: Command): Promise<void> {
  if (stray !== undefined) command.error(`error: unknown command '${stray}'`);
  const server = await startServer({
    folder: dataFolder(flags.data),
    port: flags.port,
    engine: engineOf(flags),
    onFault: warn,
  });
  // Every game is saved as it finishes, so there is nothing to wait for.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      server.close();
      process.exit();
    });
  }
  await printResult(flags.json, { url: server.url }, () => `Pawnprint is running at ${server.url} (Ctrl-C stops it)`);
  if (flags.open) await openBrowser(server.url);
  if (flags.sample && !flags.json && countGames(server.own.library).games === 0) {
    await showSample(await server.sample(), server.url).catch((error: unknown) => warn(describeFailure(error)));
  }
}
