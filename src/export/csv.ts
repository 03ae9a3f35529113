import { COLORS } from 'chessops/types';
import { csvFormatValue } from 'd3-dsv';
import { at } from '../at.ts';
import type { GameSummary } from '../chess/game-summary.ts';
import { fenOf } from '../chess/position.ts';
import { formatScore } from '../chess/score.ts';
import type { Commentary } from '../explain/commentary.ts';
import type { ReviewFigures } from '../explain/review.ts';
import type { CommentedMove, ReviewedMove } from '../explain/reviewed-move.ts';
import { LABELS } from '../grading/labels.ts';

type Cell = string | number | null | undefined;

const rounded = (value: number | null | undefined) => (typeof value === 'number' ? Number(value.toFixed(1)) : null);

const GAME_COLUMNS: Record<string, (game: GameSummary, review: ReviewFigures | undefined) => Cell> = {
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

const MOVE_COLUMNS: Record<
  string,
  (move: CommentedMove, game: GameSummary, more: Pick<ReviewedMove, 'fen' | 'seconds'>) => Cell
> = {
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
  fen: (_move, _game, { fen }) => fen,
  cause: (move) => move.cause,
  seconds: (_move, _game, { seconds }) => seconds,
  checked: (move) => move.explanation?.isChecked.toString(),
};

// A leading apostrophe keeps a name such as "=cmd" from running as a formula. Numbers are left alone.
const asText = (text: string): string => (/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text);
/** Most cells are such, and need neither that nor quotes. */
const PLAIN_TEXT = /^(?:\w[^",\n\r]*)?$/;

function makeCell(cell: Cell): string {
  if (typeof cell !== 'string') return `${cell ?? ''}`;
  return PLAIN_TEXT.test(cell) ? cell : csvFormatValue(asText(cell));
}

const makeRow = (cells: Cell[]): string => `${cells.map(makeCell).join(',')}\n`;

const [GAME_CELLS, MOVE_CELLS] = [Object.values(GAME_COLUMNS), Object.values(MOVE_COLUMNS)];

export const CSV_TABLES = {
  games: {
    header: makeRow(Object.keys(GAME_COLUMNS)),
    rows: (game: GameSummary, review: ReviewFigures | undefined) =>
      makeRow(GAME_CELLS.map((cell) => cell(game, review))),
  },
  moves: {
    header: makeRow(Object.keys(MOVE_COLUMNS)),
    rows: (game: GameSummary, { moves, line }: Commentary, seconds: readonly (number | null)[]) =>
      moves
        .map((move, ply) => {
          const more = { fen: fenOf(at(line.positions, ply + 1)), seconds: at(seconds, ply) };
          return makeRow(MOVE_CELLS.map((cell) => cell(move, game, more)));
        })
        .join(''),
  },
};
