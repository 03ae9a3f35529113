import type { Color, Outcome } from '../../chess/game.ts';
import { PHASES, type Phase } from '../../chess/phase.ts';
import type { Speed } from '../../chess/time/speed.ts';
import type { HistoryGame } from '../../history/history.ts';
import { capitalise, withArticle } from '../../wording.ts';
import type { ShownGrade } from '../grade.ts';
import type { MoveTable } from '../move-table.ts';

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

const BANDS = Array.from({ length: Math.ceil(OPEN_BAND / BAND_MOVES) }, (_, index) => index * BAND_MOVES + 1);

const bandIndex = (move: number): number => Math.min(BANDS.length - 1, Math.floor(Math.max(0, move - 1) / BAND_MOVES));

export const lastMoveOf = (band: number): number => (band === OPEN_BAND ? Infinity : band + BAND_MOVES - 1);

export const bandName = (band: number, dash = '–'): string =>
  band === OPEN_BAND ? `${band}+` : `${band}${dash}${lastMoveOf(band)}`;

export const GAME_PARTS = {
  color: (game: HistoryGame) => game.color,
  speed: (game: HistoryGame) => game.speed,
  opening: (game: HistoryGame) => game.opening?.family ?? NO_OPENING,
};

export const MOVE_PARTS = {
  phase: { values: PHASES, indexAt: (table: MoveTable, row: number) => table.phase[row] ?? 0 },
  band: { values: BANDS, indexAt: (table: MoveTable, row: number) => bandIndex(table.number[row] ?? 0) },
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

export const PARTIES = ['own', 'opponents'] as const;
export type Party = (typeof PARTIES)[number];

/** What a list holds of its area: the games, those with one outcome, or one side's moves of one grade. */
export type Holding = 'games' | Outcome | `${Party}-${ShownGrade}`;

/** The opening is last, so that its name can hold any character. */
const PARTS = ['color', 'speed', 'phase', 'band', 'opening'] as const;
const LIST_ID = new RegExp(`^grades/([a-z-]+)${PARTS.map((part) => `(?:/${part}:(.+?))?`).join('')}$`);

/** Such as "grades/own-blunder/color:black/band:6/opening:Scotch Game". */
export const areaListId = (holding: Holding, area: Area): string =>
  ['grades', holding, ...PARTS.flatMap((part) => (area[part] === undefined ? [] : `${part}:${area[part]}`))].join('/');

/** Nothing is checked but the form: a part with an unknown value matches no move. */
export function parseListId(id: string): { holding: string; area: Area } | undefined {
  const [, holding, color, speed, phase, band, opening] = LIST_ID.exec(id) ?? [];
  if (holding === undefined) return undefined;
  return { holding, area: { color, speed, phase, band: band && Number(band), opening } as Area };
}
