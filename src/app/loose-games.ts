import type { Scale } from '../grading/labels.ts';
import type { PatternReport } from '../patterns/report.ts';
import { saveAnalysis } from '../store/analyses.ts';
import { addGame } from '../store/games.ts';
import { IN_MEMORY, Library } from '../store/library.ts';
import { findPatterns } from './patterns.ts';
import { resolvePlayer } from './players.ts';
import type { AnalysedGame } from './review.ts';

/** Findings over games that are in no library. They pass through one in memory, so that both ways agree. */
export function findPatternsIn(
  games: readonly AnalysedGame[],
  options: { player?: string; scale?: Scale } = {},
): PatternReport {
  const library = new Library(IN_MEMORY);
  try {
    library.transaction(() => {
      for (const { game, analysis } of games) saveAnalysis(library, addGame(library, game).game.id, analysis);
    });
    return findPatterns(library, resolvePlayer(library, options.player), options).report;
  } finally {
    library.close();
  }
}
