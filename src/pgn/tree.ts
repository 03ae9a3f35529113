import type { Chess } from 'chessops/chess';
import { at } from '../at.ts';
import type { Game } from '../chess/game.ts';
import { type PlayedLine, playedLine } from '../chess/notation.ts';
import { afterMove, passed, positionsOf, startPosition } from '../chess/position.ts';
import { sanBetween } from '../chess/san.ts';
import { withoutControls } from '../wording.ts';
import { ANY_COMMAND } from './commands.ts';
import { readLine, readMove } from './moves.ts';
import { outlineOf } from './outline.ts';
import type { Convention } from './spelling.ts';
import { type Token, tokensOf } from './tokens.ts';

export interface MoveNode {
  san: string;
  nags: number[];
  comments: string[];
  /** Played in place of this move. */
  variations: Line[];
}

export interface Line {
  /** Before the first move. */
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
export const ourNote = (text: string): string => `(Pawnprint: ${text.trim()})`;
const OUR_NOTE = /\(Pawnprint: (?:[^()]|\([^()]*\))*\)/g;

const withoutOurs = (comments: readonly string[]): string[] =>
  comments.map((comment) => comment.replace(OUR_NOTE, '').trim());

/** A line of ours that somebody has written into is theirs now. */
const isOurLine = ({ comments, moves }: Line): boolean =>
  comments.join('').search(OUR_NOTE) >= 0 &&
  withoutOurs(comments).join('') === '' &&
  moves.every((move) => move.comments.length + move.nags.length + move.variations.length === 0);

function withoutOurNotes(node: MoveNode): MoveNode {
  if (node.variations.length === 0 && !node.comments.some((comment) => comment.includes('(Pawnprint:'))) return node;
  const verdict = /\(Pawnprint: (\w+)\./.exec(node.comments.join(' '))?.[1]?.toLowerCase();
  const ourNag = Object.entries(ERROR_NAGS).find(([label]) => label === verdict)?.[1];
  return {
    san: node.san,
    nags: node.nags.filter((nag) => nag !== ourNag),
    comments: withoutOurs(node.comments),
    variations: node.variations
      .filter((line) => !isOurLine(line))
      .map((line) => ({ ...line, comments: withoutOurs(line.comments) })),
  };
}

/** Most comments have only single spaces and plain characters, and need only their ends trimmed. */
const MAY_BE_UNTIDY = /[^ -~]| {2}/;

const oneLine = (text: string): string =>
  (MAY_BE_UNTIDY.test(text) ? withoutControls(text).replace(/\s+/g, ' ') : text).trim();

interface PlayedMove {
  san: string;
  after: Chess;
}

class TreeReader {
  readonly #game: Game;
  readonly #main: PlayedLine;
  readonly #tokens: Token[];
  #next = 0;
  #convention: Convention | undefined;

  constructor(game: Game, main: PlayedLine) {
    this.#game = game;
    this.#main = main;
    this.#tokens = tokensOf(game.text);
  }

  line(start: Chess, isMain: boolean): Line {
    const line: Line = { comments: [], moves: [] };
    let [before, position] = [start, start];
    for (let token = this.#tokens[this.#next++]; token && token.kind !== 'close'; token = this.#tokens[this.#next++]) {
      const last = line.moves.at(-1);
      if (token.kind === 'comment') (last ?? line).comments.push(oneLine(token.text));
      else if (token.kind === 'nag') last?.nags.push(token.value);
      else if (token.kind === 'open') {
        const from = this.#next;
        const variation = this.line(before, false);
        if (last && variation.moves.length > 0) last.variations.push(variation);
        else (last ?? line).comments.push(this.#textOf(from, this.#next - 1));
      } else if (token.kind === 'word') {
        const move = isMain ? this.#mainMove(line.moves.length) : this.#sideMove(position, token.text);
        if (!move) {
          (last ?? line).comments.push(isMain ? this.#restOfGame() : this.#restOfVariation());
          break;
        }
        before = position;
        position = move.after;
        line.moves.push({ san: move.san, nags: [], comments: [], variations: [] });
      }
    }
    return line;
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
    if (typeof moves === 'string') return moves === 'null' ? { san: '--', after: passed(position) } : undefined;
    if (moves.length !== 1) return undefined;
    const after = afterMove(position, at(moves, 0));
    return { san: sanBetween(position, at(moves, 0), after), after };
  }

  /** What cannot be played is kept as a comment. */
  #restOfVariation(): string {
    const from = this.#next - 1;
    for (let depth = 1; depth > 0 && this.#next < this.#tokens.length; this.#next++) {
      const { kind } = at(this.#tokens, this.#next);
      depth += kind === 'open' ? 1 : kind === 'close' ? -1 : 0;
    }
    return this.#textOf(from, this.#next - 1);
  }

  #textOf(from: number, to: number): string {
    const text = this.#game.text.slice(this.#tokens[from]?.start, this.#tokens[to]?.start);
    return oneLine(text);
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
