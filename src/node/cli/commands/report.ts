import { resolve } from 'node:path';
import { gameCounts } from '../../../app/games.ts';
import { requireAnalysedGames } from '../../../app/patterns.ts';
import { resolvePlayer } from '../../../app/players.ts';
import { withReasons } from '../../../app/reasons.ts';
import { reportFileName, reportHtml } from '../../../app/report.ts';
import { Problem } from '../../../problem.ts';
import { withoutControls } from '../../../wording.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import type { GlobalFlags, ReasonsFlag, ScaleFlag } from '../options.ts';
import { isFile, writeTo } from '../output.ts';
import { addNewestReasons } from '../reasons.ts';
import { printResult } from '../terminal.ts';
import { withSession } from '../with-session.ts';

export const run = (flags: GlobalFlags & FilterFlags & ReasonsFlag & ScaleFlag & { output?: string }): Promise<void> =>
  withSession(flags, async (session) => {
    const player = resolvePlayer(session, flags.player);
    requireAnalysedGames(session, player);
    const file = flags.output ?? (process.stdout.isTTY || flags.json ? reportFileName(player.name) : '-');
    const view = { player, filter: filterOf(flags), scale: flags.scale };
    if (isFile(file) && gameCounts(session, view).analysed === 0) throw new Problem({ code: 'noAnalysedGames' });
    await addNewestReasons(session, view, flags);
    await writeTo(file, [
      await withReasons(session.host, session.tell, (reasons) =>
        reportHtml(session, view, flags.reasons ? reasons : undefined),
      ),
    ]);
    if (!isFile(file)) return;
    await printResult(
      flags.json,
      { player: player.name, file: resolve(file) },
      () => `Wrote ${withoutControls(file)}.`,
    );
  });
