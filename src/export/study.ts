import { at } from '../at.ts';
import type { AnalysedGame } from '../chess/evaluation.ts';
import { numbered } from '../chess/notation.ts';
import { reviewGame } from '../explain/review.ts';
import { isError, type Scale } from '../grading/labels.ts';
import type { ShownMove } from '../patterns/positions.ts';
import { ERROR_NAGS, type MoveNode } from '../pgn/tree.ts';
import { makePgn } from '../pgn/writer.ts';
import { capitalise } from '../wording.ts';
import { plainLine } from './annotated-pgn.ts';

const SOLUTION_PLIES = 5;

/** One error as a chapter of a Lichess study: the better line, with the move played as a variation. */
export function studyChapter({ game, analysis }: AnalysedGame, shown: ShownMove, scale: Scale): string {
  const move = at(reviewGame(game, analysis, scale).moves, shown.ply);
  const played: MoveNode = {
    san: move.san,
    nags: isError(move.label) ? [ERROR_NAGS[move.label]] : [],
    comments: [`Played in the game. ${move.explanation?.text ?? ''}`],
    variations: [],
  };
  const line = plainLine(move.bestLine.slice(0, SOLUTION_PLIES), [`${capitalise(shown.color)} to play.`]);
  if (line.moves[0]) line.moves[0].variations.push({ comments: [], moves: [played] });
  else line.moves.push(played);
  const tags = {
    Event: `Instead of ${numbered(shown, shown.san)} against ${shown.opponent}`,
    Site: game.tags.Link ?? game.tags.Site ?? '?',
    Date: game.tags.Date ?? '',
    Orientation: shown.color,
  };
  return makePgn({ fen: shown.fen, result: '*', tags }, line);
}
