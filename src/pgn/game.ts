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
import { inWhiteView, parseClockCommand, parseEvalCommand } from './commands.ts';
import { type MoveFault, readLine } from './moves.ts';
import { type Outline, outlineOf, quoted, tagsOf, Unreadable, type Word } from './outline.ts';
import { isOrthodox, parseDate } from './tags.ts';
import { parseResult, type Token } from './tokens.ts';

const MOVE_FAULTS: Record<MoveFault, string> = {
  malformed: 'is not a move. Correct it, or put it in { } if it is a comment.',
  illegal: 'is illegal in that position. Correct it or an earlier move.',
  ambiguous: 'is ambiguous: more than one piece can make it. Add the file or rank it starts from.',
  null: 'is a null move in the main line. Remove it and the moves after it.',
};

function setUp(tags: Record<string, string>): Chess {
  if (!tags.FEN) return Chess.default();
  const position = parsePosition(tags.FEN);
  if ('fault' in position)
    throw new Unreadable(`The FEN ${quoted(tags.FEN)} cannot be used: ${position.fault}. Correct the tag.`);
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

function resultOf({ tags, result: written }: Outline, repairs: string[]): Result {
  const tagged = parseResult(tags.Result ?? '') ?? '*';
  if (tagged === '*') return written ?? tagged;
  if (written && written !== '*' && written !== tagged) {
    repairs.push(`The Result tag says ${tagged} but the moves end with ${written}. The tag was used.`);
  }
  return tagged;
}

function checkNumbers(start: Chess, words: readonly Word[], repairs: string[]): void {
  const stray = words.find(({ number }, ply) => number !== undefined && number !== turnAt(start, ply).number);
  if (!stray) return;
  if (stray === words[0]) {
    throw new Unreadable(
      `The moves begin at number ${stray.number} with no position to start from. Add the earlier moves or a FEN tag.`,
      stray.start,
    );
  }
  repairs.push(
    `The move number before ${quoted(stray.text)} is out of step. The moves were read in order; check that none is missing.`,
  );
}

function checkDate(tags: Record<string, string>, repairs: string[]): void {
  const date = tags.Date ?? '';
  if (!tags.UTCDate && /^\d\d?[/-]\d/.test(date) && parseDate(date)?.length !== 10) {
    repairs.push(
      `The date ${quoted(date)} can be read in more than one way, so its day and month were not used. Write it as YYYY.MM.DD.`,
    );
  }
}

const unlessEmpty = <T>(values: (T | null)[]): (T | null)[] | null =>
  values.some((value) => value !== null) ? values : null;

/** Applies the rules of chess to one game's tokens. Throws `Unreadable` rather than guess. */
export function parseGame(tokens: readonly Token[], text: string): { game: Game; repairs: string[] } {
  const tags = tagsOf(tokens);
  const variant = tags.Variant;
  if (!isOrthodox(variant)) {
    throw new Unreadable(
      `The variant ${quoted(variant ?? '')} cannot be analysed. Only standard chess and Chess960 can.`,
    );
  }
  const outline = outlineOf(tokens, tags);
  const { words, comments } = outline;
  if (words.length === 0) throw new Unreadable('The game has no moves, so there is nothing to review.');
  const start = setUp(tags);
  const fen = !tags.FEN || fenOf(start) === INITIAL_FEN ? null : fenOf(start);
  const repairs: string[] = [];
  if (fen === null) checkNumbers(start, words, repairs);
  checkDate(tags, repairs);

  const line = readLine(
    start,
    words.map((word) => word.text),
  );
  if ('fault' in line) {
    const word = at(words, line.index);
    throw new Unreadable(
      `The move ${quoted(numbered(turnAt(start, line.index), word.text))} ${MOVE_FAULTS[line.fault]}`,
      word.start,
    );
  }
  if (line.convention.language !== 'English')
    repairs.push(`The moves were read with ${line.convention.language} piece letters.`);
  else if (line.respelt) repairs.push('Moves not in standard notation were read by the position.');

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
