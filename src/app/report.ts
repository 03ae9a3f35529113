import { at } from '../at.ts';
import { reviewGame } from '../explain/review.ts';
import { type Exercise, reportPage } from '../report/page.ts';
import type { Library } from '../store/library.ts';
import { practiceOrder } from '../training/order.ts';
import { findPatterns, type PatternOptions } from './patterns.ts';
import type { Player } from './players.ts';
import { distinctErrors } from './shown-moves.ts';

const EXERCISES = 9;

export function reportHtml(library: Library, player: Pick<Player, 'name' | 'keys'>, options: PatternOptions): string {
  const { report, history } = findPatterns(library, player, options);
  const exercises: Exercise[] = [];
  for (const { shown, game, analysis } of distinctErrors(library, practiceOrder(history, report.findings))) {
    const move = at(reviewGame(game, analysis, 'centipawn').moves, shown.ply);
    // On paper there is no engine to accept a second good move, so only clear cases are set.
    if (!move.best || move.label === 'inaccuracy' || !move.explanation || move.marks.includes('close call')) continue;
    if (exercises.push({ ...shown, line: move.bestLine.slice(0, 5), why: move.explanation.text }) === EXERCISES) break;
  }
  const dates = history.games.flatMap((game) => game.playedAt?.slice(0, 10) ?? []);
  const period = dates.length > 0 ? `${dates[0]} to ${dates.at(-1)}` : null;
  return reportPage(report, exercises, period);
}

export const reportFileName = (player: string): string =>
  `pawnprint-${
    player
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 60) || 'report'
  }.html`;
