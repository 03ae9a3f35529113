import { Chess } from 'chessops/chess';
import { INITIAL_FEN } from 'chessops/fen';
import type { NormalMove } from 'chessops/types';
import { makeUci } from 'chessops/util';
import { at } from '../at.ts';
import type { Game, Opening, Result } from '../chess/game.ts';
import { numbered } from '../chess/notation.ts';
import { LAST_BOOK_PLY, openingAt } from '../chess/opening.ts';
import { fenOf, parsePosition } from '../chess/position.ts';
import { speedOf } from '../chess/time-control.ts';
import type { Notice } from '../notices/notice.ts';
import { inWhiteView, parseClockCommand, parseEvalCommand } from './commands.ts';
import { readLine } from './moves.ts';
import { excerpt, type Outline, outlineOf, tagsOf, Unreadable, type Word } from './outline.ts';
import { isOrthodox, parseDate } from './tags.ts';
import { parseResult, type Token } from './tokens.ts';

function setUp(tags: Record<string, string>): Chess {
  if (!tags.FEN) return Chess.default();
  const position = parsePosition(tags.FEN);
  if ('fault' in position)
    throw new Unreadable({ code: 'unusableFenTag', fen: excerpt(tags.FEN), fault: position.fault });
  return position;
}

function turnAt(start: Chess, ply: number) {
  const fromWhite = ply + (start.turn === 'white' ? 0 : 1);
  return { number: start.fullmoves + (fromWhite >> 1), color: fromWhite % 2 === 0 ? 'white' : 'black' } as const;
}

function bookOf(moves: readonly NormalMove[]): { opening: Opening | null; bookPlies: number } {
  const position = Chess.default();
  const book: { opening: Opening | null; bookPlies: number } = { opening: null, bookPlies: 0 };
  for (const [ply, move] of moves.slice(0, LAST_BOOK_PLY).entries()) {
    position.play(move);
    const opening = openingAt(position);
    if (opening) Object.assign(book, { opening, bookPlies: ply + 1 });
  }
  return book;
}

function resultOf({ tags, result: written }: Outline, repairs: Notice[]): Result {
  const tagged = parseResult(tags.Result ?? '') ?? '*';
  if (tagged === '*') return written ?? tagged;
  if (written && written !== '*' && written !== tagged) {
    repairs.push({ code: 'resultsDisagree', tagged, written });
  }
  return tagged;
}

function checkNumbers(start: Chess, words: readonly Word[], repairs: Notice[]): void {
  const stray = words.find(({ number }, ply) => number !== undefined && number !== turnAt(start, ply).number);
  if (stray?.number === undefined) return;
  if (stray === words[0]) throw new Unreadable({ code: 'noStartPosition', number: stray.number }, stray.start);
  repairs.push({ code: 'moveNumberOutOfStep', move: excerpt(stray.text) });
}

function checkDate(tags: Record<string, string>, repairs: Notice[]): void {
  const date = tags.Date ?? '';
  if (!tags.UTCDate && /^\d\d?[/-]\d/.test(date) && parseDate(date)?.length !== 10) {
    repairs.push({ code: 'ambiguousDate', date: excerpt(date) });
  }
}

const unlessEmpty = <T>(values: (T | null)[]): (T | null)[] | null =>
  values.some((value) => value !== null) ? values : null;

/** Applies the rules of chess to one game's tokens. Throws `Unreadable` rather than guess. */
export function parseGame(tokens: readonly Token[], text: string): { game: Game; repairs: Notice[] } {
  const tags = tagsOf(tokens);
  const variant = tags.Variant;
  if (!isOrthodox(variant)) throw new Unreadable({ code: 'otherVariant', variant: excerpt(variant ?? '') });
  const outline = outlineOf(tokens, tags);
  const { words, comments } = outline;
  if (words.length === 0) throw new Unreadable({ code: 'noMoves' });
  const start = setUp(tags);
  const fen = !tags.FEN || fenOf(start) === INITIAL_FEN ? null : fenOf(start);
  const repairs: Notice[] = [];
  if (fen === null) checkNumbers(start, words, repairs);
  checkDate(tags, repairs);

  const line = readLine(
    start,
    words.map((word) => word.text),
  );
  if ('fault' in line) {
    const word = at(words, line.index);
    const move = excerpt(numbered(turnAt(start, line.index), word.text));
    throw new Unreadable({ code: `${line.fault}Move`, move }, word.start);
  }
  const { language } = line.convention;
  if (language !== 'English') repairs.push({ code: 'foreignPieceLetters', language });
  else if (line.respelt) repairs.push({ code: 'movesRespelt' });

  const game: Game = {
    white: tags.White || '?',
    black: tags.Black || '?',
    result: resultOf(outline, repairs),
    tags,
    fen,
    moves: line.moves.map(makeUci),
    ...bookOf(fen === null ? line.moves : []),
    // In daily games `[%clk]` is not the time left.
    clocks: speedOf(tags) === 'daily' ? null : unlessEmpty(comments.slice(1).map(parseClockCommand)),
    evals: unlessEmpty(inWhiteView(comments.map(parseEvalCommand), start.turn)),
    text,
  };
  return { game, repairs };
}
