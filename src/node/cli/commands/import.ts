import { type ImportOptions, type ImportResult, importGames } from '../../../app/intake/import.ts';
import { gameCounts } from '../../../app/library/games.ts';
import type { Session } from '../../../app/session.ts';
import { EVERY_GAME } from '../../../choices/view.ts';
import { count } from '../../../wording.ts';
import { inputsAt } from '../../files.ts';
import type { GlobalFlags, ReadingFlags } from '../options.ts';
import { printResult, showStatus } from '../terminal.ts';
import { importSummary, warnOfRemarks } from '../views/intake.ts';
import { withSession } from '../with-session.ts';

export async function importWithProgress(
  session: Session,
  paths: string[],
  options: ImportOptions,
): Promise<ImportResult> {
  const start = performance.now();
  let read = 0;
  const result = await importGames(session, inputsAt(paths), {
    ...options,
    onGame(id) {
      options.onGame?.(id);
      if (++read % 200 > 0) return;
      showStatus(
        `Importing: ${count(read, 'game')}, ${Math.round((read * 1000) / (performance.now() - start))} a second`,
      );
    },
  });
  warnOfRemarks(result);
  return result;
}

export function nextStepAfterImport(session: Session): string {
  const { games, analysed } = gameCounts(session, EVERY_GAME);
  return games > analysed ? `\n${count(games - analysed, 'game')} waiting: run \`pawnprint analyse\`.` : '';
}

export const run = (flags: GlobalFlags & ReadingFlags, paths: string[]): Promise<void> =>
  withSession(flags, async (session) => {
    const result = await importWithProgress(session, paths, flags);
    if (result.imported + result.duplicates === 0) process.exitCode = 1;
    await printResult(flags.json, result, () => importSummary(result) + nextStepAfterImport(session));
  });
