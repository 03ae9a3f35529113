import { COLORS } from 'chessops/types';
import { at } from '../at.ts';
import type { Color } from '../chess/game.ts';
import { PHASES } from '../chess/phase.ts';
import { SPEEDS } from '../chess/time/speed.ts';
import { LABELS, type Label, labelsOn, mean, type Scale } from '../grading/labels.ts';
import { BLUNDER, FIRST_ERROR } from './digest-moves.ts';
import { BANDS, bandIndex, bandName, GAME_PARTS } from './grades/areas.ts';
import { groupedBy } from './grouped.ts';
import type { HistoryGame } from './history.ts';
import type { MoveTable } from './move-table.ts';
import { dayPlayed } from './played.ts';
import { Rate } from './statistics.ts';
import { sum } from './tally.ts';

/** Rates per undecided move. They describe; only findings are tested. */
export interface Row {
  name: string;
  games: number;
  moves: number;
  rates: Partial<Record<Label, number>>;
  errorRate: number;
  errorInterval: [number, number];
  opponentsErrorRate: number;
  opponentsBlunderRate: number;
}

export interface GamesRow extends Row {
  accuracy: number | null;
  opponentsAccuracy: number | null;
}

export interface Breakdown {
  overall: GamesRow;
  openings: (GamesRow & { color: Color })[];
  colors: GamesRow[];
  moveNumbers: Row[];
  phases: Row[];
  timeControls: GamesRow[];
  /** By month, or by longer periods in a long history. */
  trend: GamesRow[];
}

const MOST_PERIODS = 30;

/** For the player and then the opponent, how many of its moves have each label. */
const CELLS = 2 * LABELS.length;

/** `CELLS` for each game and each of its parts. `partOf` gives a row's part, and without it a game is one. */
function countLabels(table: MoveTable, parts = 1, partOf?: (row: number) => number): Uint16Array {
  const { starts, side, label } = table;
  const counts = new Uint16Array(table.games.length * parts * CELLS);
  for (let game = 0; game < table.games.length; game++) {
    for (let row = starts[game] ?? 0, end = starts[game + 1] ?? 0; row < end; row++) {
      const part = partOf ? partOf(row) : 0;
      const cell = (part * table.games.length + game) * CELLS + (side[row] ?? 0) * LABELS.length + (label[row] ?? 0);
      counts[cell] = (counts[cell] ?? 0) + 1;
    }
  }
  return counts;
}

/** Takes the counts of one part. */
function rowOf(name: string, counts: Uint16Array, games: readonly number[], scale: Scale): Row {
  const totals = new Float64Array(CELLS);
  const errors = new Rate();
  let played = 0;
  for (const game of games) {
    let moves = 0;
    let made = 0;
    for (let cell = 0; cell < CELLS; cell++) {
      const count = counts[game * CELLS + cell] ?? 0;
      totals[cell] = (totals[cell] ?? 0) + count;
      if (cell >= LABELS.length) continue;
      moves += count;
      if (cell >= FIRST_ERROR) made += count;
    }
    errors.addGame(made, moves);
    if (moves > 0) played++;
  }
  const theirs = totals.subarray(LABELS.length);
  return {
    name,
    games: played,
    moves: errors.moves,
    rates: Object.fromEntries(
      labelsOn(scale).map((label) => [label, at(totals, LABELS.indexOf(label)) / errors.moves || 0]),
    ),
    errorRate: errors.value,
    errorInterval: errors.interval,
    opponentsErrorRate: sum(theirs.subarray(FIRST_ERROR)) / sum(theirs) || 0,
    opponentsBlunderRate: at(theirs, BLUNDER) / sum(theirs) || 0,
  };
}

const groupGames = (games: readonly HistoryGame[], nameOf: (game: HistoryGame) => string | undefined) =>
  groupedBy(games.keys(), (index) => nameOf(at(games, index)));

function periodsOf(games: readonly HistoryGame[]): Map<string, number[]> {
  const monthOf = (game: HistoryGame) => dayPlayed(game)?.match(/^\d{4}-\d\d/)?.[0];
  const quarterOf = (game: HistoryGame) =>
    monthOf(game)?.replace(/-(\d\d)/, (_, month) => ` Q${Math.ceil(Number(month) / 3)}`);
  for (const periodOf of [monthOf, quarterOf]) {
    const periods = groupGames(games, periodOf);
    if (periods.size > 0 && periods.size <= MOST_PERIODS) return periods;
  }
  return groupGames(games, (game) => dayPlayed(game)?.slice(0, 4));
}

export function breakdownOf(table: MoveTable, scale: Scale): Breakdown {
  const every = [...table.games.keys()];
  const byGame = countLabels(table);
  const gamesRow = (name: string, games: number[]): GamesRow => {
    const average = (field: 'accuracy' | 'opponentAccuracy') =>
      mean(games.map((game) => at(table.games, game)[field]).filter((accuracy) => accuracy !== null));
    return {
      ...rowOf(name, byGame, games, scale),
      games: games.length,
      accuracy: average('accuracy'),
      opponentsAccuracy: average('opponentAccuracy'),
    };
  };
  const gamesRows = (groups: Map<string, number[]>, order: readonly string[] = [...groups.keys()]) =>
    order.flatMap((name) => (groups.has(name) ? [gamesRow(name, groups.get(name) ?? [])] : []));
  const movesRows = (names: readonly string[], nameAt: (row: number) => number) => {
    const counts = countLabels(table, names.length, nameAt);
    return names
      .map((name, part) => rowOf(name, counts.subarray(part * every.length * CELLS), every, scale))
      .filter((row) => row.moves > 0);
  };
  return {
    overall: gamesRow('all', every),
    openings: COLORS.flatMap((color) =>
      gamesRows(groupGames(table.games, (game) => (game.color === color ? GAME_PARTS.opening(game) : undefined)))
        .map((row) => ({ ...row, color }))
        .sort((a, b) => b.games - a.games),
    ),
    colors: gamesRows(
      groupGames(table.games, (game) => game.color),
      COLORS,
    ),
    moveNumbers: movesRows(
      BANDS.map((band) => bandName(band, '-')),
      (row) => bandIndex(table.number[row] ?? 0),
    ),
    phases: movesRows(PHASES, (row) => table.phase[row] ?? 0),
    timeControls: gamesRows(
      groupGames(table.games, (game) => game.speed),
      SPEEDS,
    ),
    trend: gamesRows(periodsOf(table.games)),
  };
}
