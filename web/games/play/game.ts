// A game against the model, as the page's address holds it.

import { INITIAL_FEN } from 'chessops/fen';
import { COLORS } from 'chessops/types';
import { at } from '../../../src/at.ts';
import type { Ending } from '../../../src/chess/ending.ts';
import type { Color } from '../../../src/chess/game.ts';
import { legalLine } from '../../../src/chess/notation.ts';
import { fenOf, parsePosition, positionAt } from '../../../src/chess/position.ts';
import { levelsBy } from '../../../src/human/level.ts';
import { replayTo } from '../../../src/practice/search.ts';
import type { Params } from '../../shell/params.ts';

export const OPPONENT_LEVELS = levelsBy(100);

export interface PlayedGame {
  /** The position that it is played from, and the way there, which the opponent is told too. */
  start: string;
  way: { fen: string; moves: string[] };
  moves: string[];
  color: Color;
  /** Undefined until one is chosen. */
  level: number | undefined;
  /** When it began, in milliseconds. It is also the opponent's seed. */
  began: number | undefined;
  turn: Color;
  ending: Ending | 'resignation' | null;
}

/** The parameters of a link to play on after these moves. */
export const playFrom = (fen: string, moves: readonly string[], color: Color): Params => ({
  fen: fen === INITIAL_FEN ? undefined : fen,
  after: moves.join('-'),
  side: color,
});

/** Undefined for an address whose position cannot be had. */
export function gameIn(params: Record<string, string | undefined>): PlayedGame | undefined {
  const root = parsePosition(params.fen ?? INITIAL_FEN);
  if ('fault' in root) return undefined;
  const after = params.after?.split('-') ?? [];
  const way = { fen: fenOf(root), moves: legalLine(root, after) };
  if (way.moves.length < after.length) return undefined;
  const start = positionAt(way, after.length);
  const moves = legalLine(start, params.moves?.split('-') ?? []);
  const { endings, positions } = replayTo({ fen: fenOf(start), moves });
  const began = Number(params.began);
  return {
    start: fenOf(start),
    way,
    moves,
    color: COLORS.find((color) => color === params.side) ?? start.turn,
    level: OPPONENT_LEVELS.find((level) => String(level) === params.level),
    began: Number.isInteger(began) && !Number.isNaN(new Date(began).getTime()) ? began : undefined,
    turn: at(positions, moves.length).turn,
    ending: at(endings, moves.length) ?? (params.resigned ? 'resignation' : null),
  };
}

/** The moves without the player's last one and its answer. Undefined if they have made none. */
export function takenBack({ moves, turn, color }: PlayedGame): string[] | undefined {
  const kept = moves.length - (turn === color ? 2 : 1);
  return kept < 0 ? undefined : moves.slice(0, kept);
}

export function outcomeInWords({ ending, turn, color }: PlayedGame): string | undefined {
  if (ending === null) return undefined;
  if (ending === 'resignation') return 'You resigned';
  if (ending === 'checkmate') return turn === color ? 'Checkmate: you lost' : 'Checkmate: you won';
  return `A draw by ${ending === 'fifty-move rule' ? 'the ' : ''}${ending}`;
}
