import type { Chess } from 'chessops/chess';
import { opposite } from 'chessops/util';
import { claimableDraw, forcedEnding, type GameEnding } from './ending.ts';
import type { Game, Result } from './game.ts';
import { siteOf } from './origin.ts';
import { positionsOf } from './position.ts';
import { type Told, toldByComment, toldByTag } from './termination.ts';

/** To follow "won", "lost" or "drawn". */
export const ENDING_WORDS: Record<GameEnding, string> = {
  checkmate: 'by checkmate',
  stalemate: 'by stalemate',
  'insufficient material': 'for lack of mating material',
  repetition: 'by repetition',
  'fifty-move rule': 'by the fifty-move rule',
  resignation: 'by resignation',
  time: 'on time',
  abandoned: 'by abandonment',
  agreement: 'by agreement',
  adjudication: 'by adjudication',
  'rules infraction': 'by a breach of the rules',
};

export interface Conclusion {
  result: Result;
  /** Null for an unfinished game, and where nothing says how it ended. */
  ending: GameEnding | null;
}

export type Written = Pick<Game, 'fen' | 'moves' | 'result' | 'tags' | 'text'>;

/** Lichess goes by FIDE's rule. Under others, a lone bishop or knight is never enough. */
function couldMate({ tags }: Written, last: Chess): boolean {
  const [{ board }, side] = [last, opposite(last.turn)];
  if (siteOf(tags) === 'lichess') return !last.hasInsufficientMaterial(side);
  return board[side].intersects(board.pawn.union(board.rooksAndQueens())) || board[side].size() > 2;
}

/** Lichess's "Time forfeit" is also its word for a player who left. */
function afterFlag(game: Written, last: Chess, { namesMaterial }: Told): GameEnding | null {
  if (toldByComment(game)?.ending === 'abandoned') return 'abandoned';
  // A flag draws only if the other side could not have mated.
  if (game.result !== '1/2-1/2' || namesMaterial || !couldMate(game, last)) return 'time';
  return /^time forfeit$/i.test(game.tags.Termination ?? '') ? 'abandoned' : null;
}

function endingOffBoard(game: Written, last: Chess): GameEnding | null {
  const told = toldByTag(game) ?? toldByComment(game);
  if (told) return told.ending === 'time' ? afterFlag(game, last, told) : told.ending;
  const { result, tags } = game;
  const isDraw = result === '1/2-1/2';
  if (tags.Termination) return /^normal$/i.test(tags.Termination) ? (isDraw ? 'agreement' : 'resignation') : null;
  // Lichess games that were stored up to format 7 lack the tag where it would be "Normal", or a claim of too little material.
  if (!/lichess\.org\/\w{8}$/.test(tags.Site ?? '')) return null;
  if (!isDraw) return 'resignation';
  return last.hasInsufficientMaterial('white') || last.hasInsufficientMaterial('black') ? null : 'agreement';
}

/** How a game ended and with what result: by its `last` position where that decides, and otherwise by what is written. */
export function conclusionOf(game: Written, last: Chess): Conclusion {
  const forced = forcedEnding(last);
  if (forced === 'checkmate') return { result: last.turn === 'white' ? '0-1' : '1-0', ending: forced };
  if (forced) return { result: '1/2-1/2', ending: forced };
  const { result } = game;
  if (result === '*') return { result, ending: null };
  const claimed = result === '1/2-1/2' ? claimableDraw(last, () => positionsOf(game)) : null;
  return { result, ending: claimed ?? endingOffBoard(game, last) };
}
