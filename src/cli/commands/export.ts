import type { Command } from 'commander';
import { exportGames } from '../../app/export.ts';
import type { GameFormat } from '../../app/formats.ts';
import { findPatterns } from '../../app/patterns.ts';
import { resolvePlayer } from '../../app/players.ts';
import { studyPgn } from '../../app/training.ts';
import { countGames } from '../../store/listing.ts';
import { practiceOrder } from '../../training/order.ts';
import { type FilterFlags, filterOf, type GlobalFlags, type ScaleFlag } from '../options.ts';
import { warn, writeTo } from '../terminal.ts';
import { selectionOf, withLibrary } from '../with-library.ts';

type Flags = GlobalFlags & FilterFlags & ScaleFlag & { format: GameFormat | 'study'; output?: string };

export const run = (flags: Flags, _: string[], command: Command): Promise<void> =>
  withLibrary(flags, (library) => {
    if (flags.json && command.getOptionValueSource('format') === 'cli' && flags.format !== 'json') {
      command.error(`error: --json cannot be used with --format ${flags.format}`);
    }
    const format = flags.json ? 'json' : flags.format;
    const selection = selectionOf(library, flags);
    const { games, analysed } = countGames(library, selection);
    if (games === 0) warn('There are no games to export. Loosen the filters, or import some.');
    else if (analysed < games) warn(`Not analysed yet, and so without labels: ${games - analysed} of ${games} games.`);
    if (format !== 'study') return writeTo(flags.output, exportGames(library, selection, format, flags.scale));
    const { report, history } = findPatterns(library, resolvePlayer(library, flags.player), {
      filter: filterOf(flags),
    });
    return writeTo(flags.output, [studyPgn(library, practiceOrder(history, report.findings))]);
  });
