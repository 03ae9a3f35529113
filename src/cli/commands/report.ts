import { resolve } from 'node:path';
import { resolvePlayer } from '../../app/players.ts';
import { reportFileName, reportHtml } from '../../app/report.ts';
import { type FilterFlags, filterOf, type GlobalFlags, type ScaleFlag } from '../options.ts';
import { printResult, writeTo } from '../terminal.ts';
import { withLibrary } from '../with-library.ts';
import { requireAnalysedGames } from './patterns.ts';

export const run = (flags: GlobalFlags & FilterFlags & ScaleFlag & { output?: string }): Promise<void> =>
  withLibrary(flags, async (library) => {
    const player = resolvePlayer(library, flags.player);
    requireAnalysedGames(library, player);
    const file = flags.output ?? (process.stdout.isTTY || flags.json ? reportFileName(player.name) : '-');
    await writeTo(file, [reportHtml(library, player, { filter: filterOf(flags), scale: flags.scale })]);
    if (file !== '-')
      await printResult(flags.json, { player: player.name, file: resolve(file) }, () => `Wrote ${file}.`);
  });
