import { Chess } from 'chessops/chess';
import { INITIAL_FEN } from 'chessops/fen';
import { COLORS } from 'chessops/types';
import { at } from '../at.ts';
import { numbered } from '../chess/notation.ts';
import { LAST_BOOK_PLY } from '../chess/opening.ts';
import { afterMove, fenOf, needsChess960, parsePosition } from '../chess/position.ts';
import type { Notice } from '../notices/notice.ts';
import { type ReadLine, readLine } from './moves.ts';
import { type BracedComment, excerpt, type Outline, Unreadable, unclosed, type Word } from './outline.ts';
import { looksLikeMove } from './spelling.ts';
import { variantOf } from './tags.ts';
import { tokensOf } from './tokens.ts';

function turnAt(start: Chess, ply: number) {
  const fromWhite = ply + (start.turn === 'white' ? 0 : 1);
  return { number: start.fullmoves + (fromWhite >> 1), color: fromWhite % 2 === 0 ? 'white' : 'black' } as const;
}

/** Board editors write `KQkq` wherever the pieces stand. Only a king on e and a rook in its corner keep the right. */
function withoutStaleRights(position: Chess): Chess {
  const setup = position.toSetup();
  for (const color of COLORS) {
    const isHome = (position.board.kingOf(color) ?? 0) % 8 === 4;
    for (const rook of setup.castlingRights.intersect(position.board[color]))
      if (!isHome || (rook % 8 !== 0 && rook % 8 !== 7)) setup.castlingRights = setup.castlingRights.without(rook);
  }
  return Chess.fromSetup(setup).unwrap();
}

/** A Chess960 start, or rights that are named by their files. */
const LOOKS_LIKE_960 = /^([kqrbn]{8})\/p{8}\/8\/8\/8\/8\/P{8}\/\1 |^\S+\s+[wb]\s+[kq]*[a-h]/i;

/** The positions that a game may start from, the likelier first. */
function startsOf({ FEN, Variant }: Outline['tags']): Chess[] {
  if (!FEN) return [Chess.default()];
  const written = parsePosition(FEN);
  if ('fault' in written) throw new Unreadable({ code: 'unusableFenTag', fen: excerpt(FEN), fault: written.fault });
  const variant = variantOf(Variant);
  if (!needsChess960(written) || variant === 'Chess960' || LOOKS_LIKE_960.test(FEN)) return [written];
  return [withoutStaleRights(written), ...(variant === 'unstated' ? [written] : [])];
}

function checkNumbers(start: Chess, words: readonly Word[], repairs: Notice[]): void {
  const stray = words.find(({ number }, ply) => number !== undefined && number !== turnAt(start, ply).number);
  if (stray?.number === undefined) return;
  if (stray === words[0]) throw new Unreadable({ code: 'noStartPosition', number: stray.number }, stray);
  repairs.push({ code: 'moveNumberOutOfStep', move: excerpt(stray.text) });
}

/** The run of moves, outside variations, that leads up to the `{` inside a comment. */
function movesBeforeBrace({ text }: BracedComment): string[] {
  const run: string[] = [];
  let depth = 0;
  for (const token of tokensOf(text.slice(0, text.indexOf('{')))) {
    depth = Math.max(0, depth + Number(token.kind === 'open') - Number(token.kind === 'close'));
    if (token.kind !== 'word' || depth > 0) continue;
    if (looksLikeMove(token.text)) run.push(token.text);
    else run.length = 0;
  }
  return run;
}

/**
 * A `{` inside a comment is either part of it, or opens the next one because the first was never closed. In that case
 * moves are missing: the numbers after it are out of step or, where none follows, the game could go on inside it.
 */
function checkClosed(comment: BracedComment, start: Chess, words: readonly Word[], { moves, fault }: ReadLine): void {
  const { ply } = comment;
  const swallowed = movesBeforeBrace(comment);
  if (swallowed.length === 0 || ply > moves.length) return;
  const shiftAt = (index: number) =>
    (words[index]?.number ?? turnAt(start, index).number) - turnAt(start, index).number;
  const shift = shiftAt(words.findLastIndex((word, index) => index < ply && word.number !== undefined));
  const later = words.flatMap(({ number }, index) => (index >= ply && number !== undefined ? index : []));
  if (later.slice(0, 2).some((index) => shiftAt(index) !== shift)) throw unclosed(comment);
  if (later.some((index) => index < moves.length && turnAt(start, index).color === 'white')) return;
  const position = moves.slice(0, ply).reduce(afterMove, start);
  const goesOn = swallowed.some((_, first) => !readLine(position, swallowed.slice(first)).fault);
  if (goesOn || fault) throw unclosed(comment);
}

/** With fewer legal plies than this before a wrong move, there is no game to keep. */
const LEAST_PLIES_KEPT = 4;
/** Electronic boards record the kings that are put in the centre to show the result. */
const KING_TO_CENTRE = /^Kx?[de][45][+#]?$/;

/** Whether nothing of the game follows its fault: only a last move, null moves or closing words. */
function isAtVeryEnd(plies: number, rest: readonly string[]): boolean {
  if (!rest.some(looksLikeMove))
    return plies >= (rest.some((word) => /\d/.test(word) && word !== 'Z0') ? LEAST_PLIES_KEPT : 1);
  const isSignal = rest.length === 2 && rest.every((word) => KING_TO_CENTRE.test(word));
  return plies >= LEAST_PLIES_KEPT && (isSignal || !rest.slice(1).some(looksLikeMove));
}

/** Throws `Unreadable` rather than guess, and adds a note to `repairs` for whatever it mends. */
export function readMainLine({ tags, words, bracedComments }: Outline, repairs: Notice[]): ReadLine & { start: Chess } {
  const starts = startsOf(tags);
  if (!tags.FEN || fenOf(at(starts, 0)) === INITIAL_FEN) checkNumbers(at(starts, 0), words, repairs);
  const texts = words.map((word) => word.text);
  const line = starts
    .map((start) => ({ start, ...readLine(start, texts, LAST_BOOK_PLY) }))
    .reduce((a, b) => (b.moves.length > a.moves.length ? b : a));
  const { start, moves, fault, convention, respelt, emptyCapture } = line;
  for (const comment of bracedComments) checkClosed(comment, start, words, line);
  const moveAt = (ply: number) => excerpt(numbered(turnAt(start, ply), at(texts, ply)));
  if (emptyCapture !== undefined) repairs.push({ code: 'nothingCaptured', move: moveAt(emptyCapture) });
  if (fault) {
    const [word, move] = [at(words, moves.length), moveAt(moves.length)];
    if (!isAtVeryEnd(moves.length, texts.slice(moves.length)))
      throw new Unreadable({ code: `${fault}Move`, move }, word);
    repairs.push({ code: 'endDropped', move, fault });
  }
  const written = tags.FEN ? parsePosition(tags.FEN) : start;
  if (!('fault' in written) && needsChess960(written) && !needsChess960(start))
    repairs.push({ code: 'castlingRightsDropped' });
  const { language } = convention;
  if (language !== 'English') repairs.push({ code: 'foreignPieceLetters', language });
  else if (respelt) repairs.push({ code: 'movesRespelt' });
  return line;
}
