import type { Chess } from 'chessops/chess';
import { at } from '../at.ts';
import type { Game } from '../chess/game.ts';
import { type PlayedLine, playedLine } from '../chess/notation.ts';
import { afterMove, positionsOf, startPosition } from '../chess/position.ts';
import { sanBetween } from '../chess/san.ts';
import { withoutControls } from '../wording.ts';
import { ANY_COMMAND } from './commands.ts';
import { readLine, readMove } from './moves.ts';
import { outlineOf } from './outline.ts';
import { type Convention, isNullMove } from './spelling.ts';
import { type Span, STARTS_TAG, type Token, tokensOf, withoutBraces } from './tokens.ts';

export interface MoveNode {
  san: string;
  nags: number[];
  /** A paragraph each. They are written as one comment. */
  comments: string[];
  /** Played in place of this move. */
  variations: Line[];
}

export interface Line {
  /** Before the first move. A variation's are read and written as its first move's. */
  comments: string[];
  moves: MoveNode[];
}

export const plainLine = (sans: readonly string[], comments: string[] = []): Line => ({
  comments,
  moves: sans.map((san) => ({ san, nags: [], comments: [], variations: [] })),
});

export const ANALYSIS_TAG = 'PawnprintAnalysis';
export const ERROR_NAGS = { inaccuracy: 6, mistake: 2, blunder: 4 } as const;

/** What Pawnprint adds has a start and an end, so that a later export replaces it and nothing around it. */
export const ourNote = (text: string): string =>
  `${OUR_NOTE_START} ${text.trim().replace(/\([^(){}]*\)|[(){}]/g, (found) => (found.length > 1 ? found : ''))})`;
export const OUR_NOTE_START = '(Pawnprint:';
const OUR_NOTE = /\(Pawnprint: (?:[^()]|\([^()]*\))*\)/g;

const withoutOurs = (comments: readonly string[]): string[] =>
  comments.map((comment) => comment.replace(OUR_NOTE, '').trim());

/** A line of ours that somebody has written into is theirs now. */
const isOurLine = ({ moves }: Line): boolean =>
  at(moves, 0).comments.join('').search(OUR_NOTE) >= 0 &&
  moves.every((move) => withoutOurs(move.comments).join('') === '' && move.nags.length + move.variations.length === 0);

function withoutOurNotes(node: MoveNode): MoveNode {
  if (node.variations.length === 0 && !node.comments.some((comment) => comment.includes(OUR_NOTE_START))) return node;
  const verdict = /\(Pawnprint: (\w+)\./.exec(node.comments.join(' '))?.[1]?.toLowerCase();
  const ourNag = Object.entries(ERROR_NAGS).find(([label]) => label === verdict)?.[1];
  return {
    san: node.san,
    nags: node.nags.filter((nag) => nag !== ourNag),
    comments: withoutOurs(node.comments),
    variations: node.variations
      .filter((line) => !isOurLine(line))
      .map((line) => ({ ...line, moves: line.moves.map(withoutOurNotes) })),
  };
}

/** Most comments have only single spaces and plain characters, and need only their ends trimmed. */
const MAY_BE_UNTIDY = /[^ -~]| {2}/;

const oneLine = (text: string): string =>
  (MAY_BE_UNTIDY.test(text) ? withoutControls(text).replace(/\s+/g, ' ') : text).trim();

export const paragraphsOf = (text: string): string[] =>
  text.includes('\n') ? text.split(/\n\s*\n/).map(oneLine) : [oneLine(text)];

/**
 * Text as it comes back from a comment that it was written to, without commands. An empty line parts its paragraphs,
 * but none may start like a tag.
 */
export const asNote = (text: string): string =>
  withoutOurs(paragraphsOf(withoutBraces(text)))
    .map((paragraph) => oneLine(paragraph.replace(ANY_COMMAND, ' ')))
    .filter(Boolean)
    .reduce((note, next) => (note ? note + (next.search(STARTS_TAG) === 0 ? ' ' : '\n\n') + next : next), '');

type Word = Span & { text: string };

interface PlayedMove {
  san: string;
  after: Chess;
}

class TreeReader {
  /** The first word of a variation that is no legal move, and no null move. */
  unplayable: Word | undefined;
  readonly #game: Game;
  readonly #main: PlayedLine;
  readonly #tokens: Token[];
  #next = 0;
  #convention: Convention | undefined;
  /** How far the main line's written move numbers are ahead of its positions'. */
  #numberShift = 0;

  constructor(game: Game, main: PlayedLine) {
    this.#game = game;
    this.#main = main;
    this.#tokens = tokensOf(game.text);
  }

  line(start: Chess, isMain: boolean): Line {
    const line: Line = { comments: [], moves: [] };
    const positions = [start];
    /** What is written ahead of the move that it belongs to. */
    let ahead: Omit<MoveNode, 'san'> = { nags: [], comments: [], variations: [] };
    for (let token = this.#tokens[this.#next++]; token && token.kind !== 'close'; token = this.#tokens[this.#next++]) {
      const [last, position] = [line.moves.at(-1), at(positions, line.moves.length)];
      const { comments } = last ?? (isMain ? line : ahead);
      if (token.kind === 'comment') comments.push(...paragraphsOf(token.text));
      else if (token.kind === 'nag') (last ?? ahead).nags.push(token.value);
      else if (token.kind === 'number' && isMain) this.#numberShift = token.value - position.fullmoves;
      else if (token.kind === 'open') {
        const ply = this.#plyOfVariation(positions);
        if (ply === undefined) {
          this.#refuse(this.#startOfVariation().word);
          comments.push(this.#restOfVariation(this.#next));
        } else (line.moves[ply] ?? ahead).variations.push(this.line(at(positions, ply), false));
      } else if (token.kind === 'word') {
        const move = isMain ? this.#mainMove(line.moves.length) : this.#sideMove(position, token.text);
        if (!move) {
          this.#refuse(token);
          const from = this.#next - (this.#tokens[this.#next - 2]?.kind === 'number' ? 2 : 1);
          comments.push(isMain ? this.#restOfGame() : this.#restOfVariation(from));
          break;
        }
        positions.push(move.after);
        line.moves.push({ san: move.san, ...ahead });
        ahead = { nags: [], comments: [], variations: [] };
      }
    }
    // A variation replaces a move, so one that goes on from the last has to repeat it.
    const last = line.moves.at(-1);
    for (const { moves } of ahead.variations)
      last?.variations.push({ comments: [], moves: [...plainLine([last.san]).moves, ...moves] });
    return line;
  }

  /**
   * Which of a line's positions so far the variation that opens here starts from. The standard says the last but one,
   * but people also write one for the move to come, or for an earlier one, and then its number tells.
   */
  #plyOfVariation(positions: readonly Chess[]): number | undefined {
    const { word, number, isBlack } = this.#startOfVariation();
    if (word === undefined) return undefined;
    const end = positions.length - 1;
    const hasNumber = (position?: Chess) => position && position.fullmoves + this.#numberShift === number;
    const named = positions.findIndex((position) => hasNumber(position) && (position.turn === 'black') === isBlack);
    // Some leave out the dots before Black's move.
    const plies = named < 0 ? [end - 1, end] : [named, ...(hasNumber(positions[end - 1]) ? [end - 1] : [])];
    return plies.find((ply) => {
      const position = positions[ply];
      return position && (!isBlack || position.turn === 'black') && this.#sideMove(position, word.text);
    });
  }

  #startOfVariation(): { word?: Word; number?: number; isBlack: boolean } {
    let [number, isBlack]: [number | undefined, boolean] = [undefined, false];
    for (let index = this.#next; ; index++) {
      const token = this.#tokens[index];
      if (!token || token.kind === 'open' || token.kind === 'close') return { isBlack };
      if (token.kind === 'word') return { word: token, number, isBlack };
      if (token.kind === 'number') ({ value: number, isBlack } = token);
      else if (token.kind === 'filler') isBlack ||= /^(?:\.\.|…)/.test(this.#game.text.slice(token.start, token.end));
    }
  }

  #refuse(word: Word | undefined): void {
    if (word && !isNullMove(word.text)) this.unplayable ??= word;
  }

  #mainMove(ply: number): PlayedMove | undefined {
    const san = this.#main.sans[ply];
    return san === undefined ? undefined : { san, after: at(this.#main.positions, ply + 1) };
  }

  /** What follows the last legal move is kept as a comment, without the commands that were about it. */
  #restOfGame(): string {
    const rest = this.#tokens.slice(this.#next - 1).filter(({ kind }) => kind !== 'result');
    const words = rest.map((token) =>
      token.kind === 'comment' ? token.text : this.#game.text.slice(token.start, token.end),
    );
    return oneLine(words.join(' ').replace(ANY_COMMAND, ''));
  }

  #sideMove(position: Chess, word: string): PlayedMove | undefined {
    if (!this.#convention) {
      const words = outlineOf(this.#tokens).words.map(({ text }) => text);
      const main = readLine(startPosition(this.#game.fen), words);
      this.#convention = main.convention;
    }
    const moves = readMove(position, word, this.#convention);
    if (typeof moves === 'string' || moves.length !== 1) return undefined;
    const after = afterMove(position, at(moves, 0));
    return { san: sanBetween(position, at(moves, 0), after), after };
  }

  /**
   * What cannot be played is kept as a comment, without commands, which would pass for another move's. So is what
   * follows a null move, which the standard lacks and some readers refuse.
   */
  #restOfVariation(from: number): string {
    for (let depth = 1; depth > 0 && this.#next < this.#tokens.length; this.#next++) {
      const { kind } = at(this.#tokens, this.#next);
      depth += kind === 'open' ? 1 : kind === 'close' ? -1 : 0;
    }
    const text = this.#game.text.slice(this.#tokens[from]?.start, this.#tokens[this.#next - 1]?.start);
    return oneLine(text.replace(ANY_COMMAND, ''));
  }
}

/** A game with the comments, glyphs and variations it came with, in standard notation. `main` spares playing it again. */
export function treeOf(
  game: Game,
  ourNotes: 'keep' | 'drop' = 'drop',
  main = playedLine(game.moves, positionsOf(game)),
): Line {
  const { comments, moves } = new TreeReader(game, main).line(at(main.positions, 0), true);
  return ourNotes === 'keep'
    ? { comments, moves }
    : { comments: withoutOurs(comments), moves: moves.map(withoutOurNotes) };
}

/** For where a move that is kept only as a comment would be a move lost: the first such, and its place in the game's text. */
export function unplayableIn(game: Game): Word | undefined {
  const main = playedLine(game.moves, positionsOf(game));
  const reader = new TreeReader(game, main);
  reader.line(at(main.positions, 0), true);
  return reader.unplayable;
}
