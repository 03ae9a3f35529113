import { castlingSide } from 'chessops/chess';
import { kingCastlesTo, makeUci } from 'chessops/util';
import type { Evaluation, WinDrawLoss } from '../chess/evaluation.ts';
import type { Color } from '../chess/game.ts';
import { moveOf, startPosition } from '../chess/position.ts';
import { type Score, seenBy, TABLEBASE_WIN_CP } from '../chess/score.ts';
import type { SearchRequest } from '../chess/search.ts';
import { withoutControls } from '../wording.ts';

/** A mate this long comes only from tablebases, and Leela writes their wins so. */
const LEAST_TABLEBASE_MATE = 101;

/** Stockfish 15.1 writes a tablebase win as about 8,800 cp and later ones as 20,000. Leela's own scores reach 12,800. */
const leastTablebaseCp = (engine: string): number => (engine.includes('Stockfish') ? 8000 : 12_801);

export interface Info extends Evaluation {
  /** 1 for the best line. */
  rank: number;
  /** The search stopped knowing only that the score is at least, or at most, this. */
  isBound: boolean;
}

/** Reads an `info` line into White's view. Undefined for lines without a usable score. */
export function parseInfo(text: string, turn: Color, engine: string): Info | undefined {
  const words = text.trim().split(/\s+/);
  if (words[0] !== 'info' || words[1] === 'string') return undefined;
  const numberAfter = (key: string, offset = 1): number => {
    const index = words.indexOf(key);
    return index < 0 ? Number.NaN : Number(words[index + offset]);
  };
  const value = numberAfter('score', 2);
  const unit = words[words.indexOf('score') + 1];
  if (!Number.isInteger(value) || !(unit === 'cp' || (unit === 'mate' && value !== 0))) return undefined;

  const isTablebaseWin =
    unit === 'mate'
      ? Math.abs(value) >= LEAST_TABLEBASE_MATE
      : numberAfter('tbhits') > 0 && Math.abs(value) >= leastTablebaseCp(engine);
  const written: Score = unit === 'mate' ? { mate: value } : { cp: value };
  const score = isTablebaseWin ? { cp: Math.sign(value) * TABLEBASE_WIN_CP } : written;
  const lineStart = words.indexOf('pv');
  const info: Info = {
    score: seenBy(turn, score),
    line: lineStart < 0 ? [] : words.slice(lineStart + 1),
    depth: numberAfter('depth') || 0,
    nodes: numberAfter('nodes') || 0,
    rank: numberAfter('multipv') || 1,
    isBound: words.includes('lowerbound') || words.includes('upperbound'),
  };
  const wdl: WinDrawLoss = [numberAfter('wdl'), numberAfter('wdl', 2), numberAfter('wdl', 3)];
  if (wdl.every(Number.isInteger)) info.wdl = turn === 'white' ? wdl : [wdl[2], wdl[1], wdl[0]];
  return info;
}

export const parseOptionName = (text: string): string | undefined => /^option name (.+?) type /.exec(text)?.[1];

export const parseEngineName = (text: string): string | undefined =>
  /^id name (.+)/.exec(withoutControls(text))?.[1]?.trim();

export const parseNodes = (text: string): number => Number(/^info (?!string).*?\bnodes (\d+)/.exec(text)?.[1] ?? 0);

export function makeSetOption(name: string, value: string | number | boolean): string {
  if (/[\r\n\0]/.test(String(value))) throw new Error(`The value of ${name} has a line break in it`);
  return `setoption name ${name} value ${value}`;
}

export function makeSearch({ fen, moves, limit, only }: SearchRequest): string {
  const position = `position fen ${fen}${moves.length > 0 ? ` moves ${moves.join(' ')}` : ''}`;
  const bound = 'nodes' in limit ? `nodes ${limit.nodes}` : `depth ${limit.depth}`;
  // `searchmoves` swallows whatever follows it.
  return `${position}\ngo ${bound}${only ? ` searchmoves ${only.join(' ')}` : ''}`;
}

/** For engines without Chess960, which want `e1g1` and misread `e1h1`. */
export function withStandardCastling(request: SearchRequest): SearchRequest {
  const position = startPosition(request.fen);
  const respell = (uci: string): string => {
    const move = moveOf(uci);
    const side = castlingSide(position, move);
    return side ? makeUci({ from: move.from, to: kingCastlesTo(position.turn, side) }) : uci;
  };
  const moves = request.moves.map((uci) => {
    const spelt = respell(uci);
    position.play(moveOf(uci));
    return spelt;
  });
  return { ...request, moves, only: request.only?.map(respell) };
}
