// The one definition of every row and cell. Counts group by these parts, and lists filter by them.
import { at } from '../../at.ts';
import type { Color } from '../../chess/game.ts';
import { PHASES, type Phase } from '../../chess/phase.ts';
import type { Speed } from '../../chess/time/speed.ts';
import { capitalise } from '../../wording.ts';
import type { HistoryGame } from '../history.ts';
import type { MoveTable } from '../move-table.ts';
import { withArticle } from '../openings/words.ts';

/** The moves that have every part given. With no part, all of them. */
export interface Area {
  color?: Color;
  speed?: Speed;
  phase?: Phase;
  /** The first move number of a band. */
  band?: number;
  /** A family. */
  opening?: string;
}

export const NO_OPENING = 'No named opening';

const BAND_MOVES = 5;
const OPEN_BAND = 51;

export const BANDS = Array.from({ length: Math.ceil(OPEN_BAND / BAND_MOVES) }, (_, index) => index * BAND_MOVES + 1);

export const bandIndex = (move: number): number =>
  Math.min(BANDS.length - 1, Math.floor(Math.max(0, move - 1) / BAND_MOVES));

export const lastMoveOf = (band: number): number => (band === OPEN_BAND ? Infinity : band + BAND_MOVES - 1);

export const bandName = (band: number, dash = '–'): string =>
  band === OPEN_BAND ? `${band}+` : `${band}${dash}${lastMoveOf(band)}`;

export const GAME_PARTS = {
  color: (game: HistoryGame) => game.color,
  speed: (game: HistoryGame) => game.speed,
  opening: (game: HistoryGame) => game.opening?.family ?? NO_OPENING,
};

export const MOVE_PARTS = {
  phase: (table: MoveTable, row: number) => at(PHASES, table.phase[row] ?? 0),
  band: (table: MoveTable, row: number) => at(BANDS, bandIndex(table.number[row] ?? 0)),
};

export type GamePart = keyof typeof GAME_PARTS;
export type MovePart = keyof typeof MOVE_PARTS;

/** What a row is called in its own table. */
export function nameOf({ color, speed, phase, band, opening }: Area): string {
  return opening ?? (band ? bandName(band) : capitalise(color ?? speed ?? phase ?? 'all games'));
}

/** To follow "Blunders": "on moves 6–10 in the Scotch Game as Black". */
export function placeOf({ color, speed, phase, band, opening }: Area): string {
  const parts = [
    band && (band === OPEN_BAND ? `from move ${band} on` : `on moves ${bandName(band)}`),
    phase && `in the ${phase}`,
    speed && (speed === 'unknown' ? 'in games of unknown speed' : `in ${speed} games`),
    opening && (opening === NO_OPENING ? 'with no named opening' : `in ${withArticle(opening)}`),
    color && `as ${capitalise(color)}`,
  ];
  return parts.filter(Boolean).join(' ');
}
