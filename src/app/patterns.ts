import type { Scale } from '../grading/labels.ts';
import type { History } from '../patterns/history.ts';
import { type PatternReport, reportOn } from '../patterns/report.ts';
import type { GameFilter } from '../store/filter.ts';
import { evaluatorsOf, loadHistory } from '../store/history.ts';
import type { Library } from '../store/library.ts';
import { countGames } from '../store/listing.ts';
import { count } from '../wording.ts';
import type { Player } from './players.ts';

export interface PatternOptions {
  filter?: GameFilter;
  scale?: Scale;
}

function leftOutNotes(library: Library, selection: GameFilter, used: number, evaluator: string | null): string[] {
  const { games, analysed } = countGames(library, selection);
  const notes = [];
  if (games > analysed) notes.push(`Left out: ${count(games - analysed, 'game')} not analysed yet.`);
  if (analysed > used) {
    notes.push(
      `Left out: ${count(analysed - used, 'game')} not scored by ${evaluator}, since evaluators differ in scale. \`pawnprint analyse --redo\` puts all on one.`,
    );
  }
  return notes;
}

/** Uses the one evaluator that has scored the most of the games. */
export function findPatterns(
  library: Library,
  { name, keys }: Pick<Player, 'name' | 'keys'>,
  { filter, scale = 'centipawn' }: PatternOptions = {},
): { report: PatternReport; history: History } {
  return library.snapshot(() => {
    const selection = { ...filter, keys };
    const evaluator = evaluatorsOf(library, selection)[0]?.evaluator ?? null;
    const history = loadHistory(library, name, selection, evaluator ?? '', scale);
    const notes = leftOutNotes(library, selection, history.games.length, evaluator);
    return { report: reportOn(history, evaluator, notes), history };
  });
}
