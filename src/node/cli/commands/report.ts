import { resolve } from 'node:path';
import { requireAnalysedGames } from '../../../app/patterns.ts';
import { resolvePlayer } from '../../../app/players.ts';
import { reportFileName, reportHtml } from '../../../app/report.ts';
import { filterIn } from '../../../choices/filters.ts';
import { withoutControls } from '../../../wording.ts';
import type { FilterFlags } from '../filters.ts';
import type { GlobalFlags, ScaleFlag } from '../options.ts';
import { isFile, writeTo } from '../output.ts';
import { printResult } from '../terminal.ts';
import { withSession } from '../with-session.ts';

export const run = (flags: GlobalFlags & FilterFlags & ScaleFlag & { output?: string }): Promise<void> =>
  withSession(flags, async (session) => {
    const player = resolvePlayer(session, flags.player);
    requireAnalysedGames(session, player);
    const file = flags.output ?? (process.stdout.isTTY || flags.json ? reportFileName(player.name) : '-');
    await writeTo(file, [await reportHtml(session, { player, filter: filterIn(flags), scale: flags.scale })]);
    if (!isFile(file)) return;
    await printResult(
      flags.json,
      { player: player.name, file: resolve(file) },
      () => `Wrote ${withoutControls(file)}.`,
    );
  });
