import type { Chess } from 'chessops/chess';
import { INITIAL_FEN } from 'chessops/fen';
import { makeUci } from 'chessops/util';
import { forcedEnding } from '../chess/ending.ts';
import type { Game, Result } from '../chess/game.ts';
import { conclusionOf, type Written } from '../chess/game-ending.ts';
import { openingAt } from '../chess/opening.ts';
import { fenOf } from '../chess/position.ts';
import { timingOf } from '../chess/time/timing.ts';
import type { Notice } from '../notices/notice.ts';
import { readClocks } from './clocks.ts';
import { inWhiteView, parseEvalCommand } from './commands.ts';
import { playedAt, readDate } from './dates.ts';
import { readMainLine } from './main-line.ts';
import { excerpt, outlineOf, tagsOf, Unreadable } from './outline.ts';
import { variantOf } from './tags.ts';
import { parseResult, type Span, type Token, tokensOf } from './tokens.ts';

/** The last named position, of a game's start and those after each of its first moves. */
function bookOf(early: readonly Chess[]): Pick<Game, 'opening' | 'bookPlies'> {
  // From the end, since naming a position costs more than ruling one out.
  for (const [back, position] of early.toReversed().entries()) {
    const opening = openingAt(position);
    if (opening) return { opening, bookPlies: early.length - 1 - back };
  }
  return { opening: null, bookPlies: 0 };
}

/** `written` is the result after the moves. */
function resultOf(game: Omit<Written, 'result'>, last: Chess, written: Result, repairs: Notice[]): Result {
  const tagged = parseResult(game.tags.Result ?? '') ?? '*';
  const given = [tagged, written].filter((each) => each !== '*');
  const { result } = conclusionOf({ ...game, result: given[0] ?? '*' }, last);
  const other = given.find((each) => each !== result);
  if (!other) return result;
  const board = forcedEnding(last);
  repairs.push(
    board
      ? { code: 'resultAgainstBoard', board, result, written: other }
      : { code: 'resultsDisagree', tagged, written },
  );
  return result;
}

/** A date in doubt needs no note where another tag gives the day. */
function checkDate(tags: Game['tags'], repairs: Notice[]): void {
  for (const date of tags.Date === tags.UTCDate ? [tags.Date] : [tags.Date, tags.UTCDate]) {
    const { doubt } = readDate(date);
    if (date && doubt && (playedAt(tags) ?? '').length < 'YYYY-MM-DD'.length)
      repairs.push({ code: doubt, date: excerpt(date) });
  }
}

function clocksOf(comments: readonly string[], game: Pick<Game, 'tags' | 'fen'>, repairs: Notice[]): Game['clocks'] {
  const { clocks, isUnclear } = readClocks(comments, game);
  const { doubt } = timingOf({ ...game, clocks });
  if (doubt) repairs.push({ code: 'timeInDoubt', doubt, control: excerpt(game.tags.TimeControl ?? '') });
  else if (isUnclear) repairs.push({ code: 'timesUnusable' });
  return clocks;
}

export interface ReadGame {
  game: Game;
  repairs: Notice[];
  /** The word at which the game went wrong, if its end was dropped. */
  dropped?: Span;
}

/** Applies the rules of chess to one game's tokens. Throws `Unreadable` rather than guess. */
export function parseGame(tokens: readonly Token[], text: string, tags = tagsOf(tokens)): ReadGame {
  if (!variantOf(tags.Variant)) throw new Unreadable({ code: 'otherVariant', variant: excerpt(tags.Variant ?? '') });
  const outline = outlineOf(tokens, tags);
  if (outline.words.length === 0) throw new Unreadable({ code: 'noMoves' });
  const repairs: Notice[] = [];
  const { start, moves, early, last } = readMainLine(outline, repairs);
  const fen = !tags.FEN || fenOf(start) === INITIAL_FEN ? null : fenOf(start);
  const comments = outline.comments.slice(0, moves.length + 1);
  const evals = comments.some((comment) => comment.includes('[%eval'))
    ? inWhiteView(comments.map(parseEvalCommand), start.turn)
    : [];
  checkDate(tags, repairs);
  const [word, result] = [outline.words.at(-1), tokens.findLast(({ kind }) => kind === 'result')];
  if (word && word.end === result?.start) repairs.push({ code: 'resultJoined', move: excerpt(word.text) });
  const uci = moves.map(makeUci);
  const game: Game = {
    white: tags.White || '?',
    black: tags.Black || '?',
    result: resultOf({ fen, moves: uci, tags, text }, last, outline.result ?? '*', repairs),
    tags,
    fen,
    moves: uci,
    ...bookOf([start, ...early.slice(0, moves.length)]),
    clocks: clocksOf(comments.slice(1), { tags, fen }, repairs),
    evals: evals.some((score) => score !== null) ? evals : null,
    text,
  };
  return { game, repairs, dropped: outline.words[moves.length] };
}

/** A game from its own text, under tags that may have grown since. A notice if today's rules cannot read it. */
export function readAgain({ text, tags }: Pick<Game, 'text' | 'tags'>): ReadGame | Notice {
  try {
    return parseGame(tokensOf(text), text, tags);
  } catch (error) {
    if (error instanceof Unreadable) return error.notice;
    throw error;
  }
}
