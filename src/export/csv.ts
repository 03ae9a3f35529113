import { COLORS } from 'chessops/types';
import { csvFormatRow } from 'd3-dsv';
import type { GameSummary } from '../chess/game-summary.ts';
import { formatScore } from '../chess/score.ts';
import type { Review } from '../explain/review.ts';
import { LABELS } from '../grading/labels.ts';

type Cell = string | number | null | undefined;

const rounded = (value: number | null | undefined) => (typeof value === 'number' ? Number(value.toFixed(1)) : null);

const GAME_COLUMNS: Record<string, (game: GameSummary, review: Review | undefined) => Cell> = {
  id: (game) => game.id,
  played_at: (game) => game.playedAt,
  white: (game) => game.white,
  black: (game) => game.black,
  result: (game) => game.result,
  speed: (game) => game.speed,
  time_control: (game) => (game.timeControl === '-' ? null : game.timeControl),
  rated: (game) => game.rated?.toString(),
  eco: (game) => game.opening?.eco,
  opening: (game) => game.opening?.name,
  plies: (game) => game.plies,
  url: (game) => game.url,
  evaluator: (game) => game.evaluator,
  effort: (game) => game.effort,
};
for (const side of COLORS) {
  GAME_COLUMNS[`${side}_rating`] = (game) => game.rating[side];
  GAME_COLUMNS[`${side}_accuracy`] = (_, review) => rounded(review?.accuracy[side]);
  GAME_COLUMNS[`${side}_acpl`] = (_, review) => rounded(review?.acpl[side]);
  for (const label of LABELS) GAME_COLUMNS[`${side}_${label}`] = (_, review) => review?.counts[side][label];
}
GAME_COLUMNS.ending = (_, review) => review?.ending;

const MOVE_COLUMNS: Record<string, (move: Review['moves'][number], game: GameSummary) => Cell> = {
  game: (_, game) => game.id,
  number: (move) => move.number,
  color: (move) => move.color,
  player: (move, game) => game[move.color],
  san: (move) => move.san,
  label: (move) => move.label,
  loss: (move) => move.loss,
  eval: ({ eval: score }) => score && ('cp' in score ? score.cp / 100 : formatScore(score)),
  best: (move) => move.best,
  decided: (move) => String(move.decided),
  clock: (move) => move.clock,
  marks: (move) => move.marks.join(';'),
  motifs: (move) => move.motifs.join(';'),
  missed_motifs: (move) => move.missedMotifs.join(';'),
  fen: (move) => move.fen,
  cause: (move) => move.cause,
  seconds: (move) => move.seconds,
};

// A leading apostrophe keeps a name such as "=cmd" from running as a formula. Numbers are left alone.
const asText = (text: string): string => (/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text);
const makeCell = (cell: Cell): string => (typeof cell === 'string' ? asText(cell) : String(cell ?? ''));
const makeRows = (rows: Cell[][]): string => rows.map((row) => `${csvFormatRow(row.map(makeCell))}\n`).join('');

export const CSV_TABLES = {
  games: {
    header: makeRows([Object.keys(GAME_COLUMNS)]),
    rows: (game: GameSummary, review: Review | undefined) =>
      makeRows([Object.values(GAME_COLUMNS).map((cell) => cell(game, review))]),
  },
  moves: {
    header: makeRows([Object.keys(MOVE_COLUMNS)]),
    rows: (game: GameSummary, review: Review | undefined) =>
      makeRows(review?.moves.map((move) => Object.values(MOVE_COLUMNS).map((cell) => cell(move, game))) ?? []),
  },
};
