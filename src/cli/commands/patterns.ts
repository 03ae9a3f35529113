import { findPatterns } from '../../app/patterns.ts';
import { choosePlayer, type Player, playersIn, resolvePlayer } from '../../app/players.ts';
import { Problem } from '../../problem.ts';
import type { Library } from '../../store/library.ts';
import { countGames, countNames } from '../../store/listing.ts';
import { type AnalysisFlags, type FilterFlags, filterOf, type GlobalFlags, type ScaleFlag } from '../options.ts';
import { printResult, warn } from '../terminal.ts';
import { importSummary } from '../views/intake.ts';
import { patternsText } from '../views/patterns.ts';
import { withLibrary } from '../with-library.ts';
import { analyseWithProgress } from './analyse.ts';
import { importWithProgress } from './import.ts';

type Flags = GlobalFlags & AnalysisFlags & FilterFlags & ScaleFlag & { useEvals?: boolean; all?: boolean };

/** The player is settled before the engine starts, so that a misspelt name costs no hour. */
async function importAndAnalyse(library: Library, paths: string[], flags: Flags) {
  const ids: string[] = [];
  const result = await importWithProgress(library, paths, {
    useEvals: flags.useEvals,
    onGame: ({ id }) => ids.push(id),
  });
  if (ids.length === 0) throw new Problem('input', 'No game could be read.', 'Mend what is listed above.');
  warn(importSummary(result));
  const player = choosePlayer(playersIn(library, countNames(library, { ids })), flags.player);
  await analyseWithProgress(library, flags, { selection: { ...filterOf(flags), ids, keys: player.keys } });
  return { player, skipped: result.skipped };
}

export function requireAnalysedGames(library: Library, player: Player): void {
  if (countGames(library, { keys: player.keys }).analysed > 0) return;
  throw new Problem('input', `None of ${player.name}'s games has been analysed.`, 'Run `pawnprint analyse` first.');
}

export const run = (flags: Flags, paths: string[]): Promise<void> =>
  withLibrary(flags, async (library) => {
    const { player, skipped } =
      paths.length > 0
        ? await importAndAnalyse(library, paths, flags)
        : { player: resolvePlayer(library, flags.player), skipped: [] };
    requireAnalysedGames(library, player);
    const { report } = findPatterns(library, player, { filter: filterOf(flags), scale: flags.scale });
    await printResult(flags.json, { ...report, skipped }, () => patternsText(report, flags.all));
  });
