import { overviewOf } from '../app/overview.ts';
import { findPatterns, type PatternOptions } from '../app/patterns.ts';
import { type Player, playersIn } from '../app/players.ts';
import { reportHtml } from '../app/report.ts';
import type { Scale } from '../grading/labels.ts';
import type { Library } from '../store/library.ts';
import { practiceOrder } from '../training/order.ts';

type Subject = PatternOptions & { player: Pick<Player, 'name' | 'keys'> };

/** Reads that take time in a large library, and so run in a thread of their own. */
export const SLOW_READS = {
  players: (library: Library, _: null) => playersIn(library),
  overview: (library: Library, scale: Scale) => overviewOf(library, scale),
  patterns(library: Library, { player, ...options }: Subject) {
    const { report, history } = findPatterns(library, player, options);
    return { report, practice: practiceOrder(history, report.findings) };
  },
  report: (library: Library, { player, ...options }: Subject) => reportHtml(library, player, options),
};

export type SlowRead = keyof typeof SLOW_READS;
export type Question<Name extends SlowRead> = Parameters<(typeof SLOW_READS)[Name]>[1];
export type Answer<Name extends SlowRead> = { revision: number; value: ReturnType<(typeof SLOW_READS)[Name]> };
