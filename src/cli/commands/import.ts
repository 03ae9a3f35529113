import { type ImportOptions, type ImportResult, importGames } from '../../app/import.ts';
import { inputsAt } from '../../node/files.ts';
import type { Library } from '../../store/library.ts';
import { countGames } from '../../store/listing.ts';
import { count } from '../../wording.ts';
import type { GlobalFlags } from '../options.ts';
import { printResult, showStatus } from '../terminal.ts';
import { importSummary, warnOfSkipped } from '../views/intake.ts';
import { withLibrary } from '../with-library.ts';

export async function importWithProgress(
  library: Library,
  paths: string[],
  options: ImportOptions,
): Promise<ImportResult> {
  const start = performance.now();
  let read = 0;
  const result = await importGames(library, inputsAt(paths), {
    useEvals: options.useEvals,
    onGame(game) {
      options.onGame?.(game);
      if (++read % 200 > 0) return;
      showStatus(
        `Importing: ${count(read, 'game')}, ${Math.round((read * 1000) / (performance.now() - start))} a second`,
      );
    },
  });
  warnOfSkipped(result);
  return result;
}

export function nextStepAfterImport(library: Library): string {
  const { games, analysed } = countGames(library);
  return games > analysed ? `\n${count(games - analysed, 'game')} waiting: run \`pawnprint analyse\`.` : '';
}

export const run = (flags: GlobalFlags & { useEvals?: boolean }, paths: string[]): Promise<void> =>
  withLibrary(flags, async (library) => {
    const result = await importWithProgress(library, paths, flags);
    await printResult(flags.json, result, () => importSummary(result) + nextStepAfterImport(library));
    if (result.imported + result.duplicates === 0) process.exitCode = 1;
  });
