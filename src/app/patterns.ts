import type { Scale } from '../grading/labels.ts';
import { type Notice, sayWith } from '../notices/notice.ts';
import type { History } from '../patterns/history.ts';
import { gamesShownIn, type PatternReport, reportOn, surveyOf } from '../patterns/report.ts';
import { loadAnalysis } from '../store/analyses.ts';
import type { GameFilter } from '../store/filter.ts';
import { loadGame } from '../store/games.ts';
import { evaluatorsOf, loadHistory } from '../store/history.ts';
import type { Library } from '../store/library.ts';
import { countGames } from '../store/listing.ts';
import type { Player } from './players.ts';

export interface PatternOptions {
  filter?: GameFilter;
  scale?: Scale;
}

function leftOutNotes(library: Library, selection: GameFilter, used: number, evaluator: string | null): Notice[] {
  const { games, analysed } = countGames(library, selection);
  const notes: Notice[] = [];
  if (games > analysed) notes.push({ code: 'notAnalysedYet', games: games - analysed });
  if (analysed > used && evaluator) notes.push({ code: 'otherEvaluator', games: analysed - used, evaluator });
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
    const survey = surveyOf(history);
    const shown = gamesShownIn(survey).flatMap((id) => {
      const game = loadGame(library, id);
      const analysis = loadAnalysis(library, game, evaluator ?? undefined);
      return analysis ? [[id, { game, analysis }] as const] : [];
    });
    const say = sayWith({ otherEvaluator: () => '`pawnprint analyse --redo` puts all on one.' });
    return { report: reportOn(survey, new Map(shown), say, notes), history };
  });
}
