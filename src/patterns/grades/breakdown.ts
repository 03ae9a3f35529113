import { at } from '../../at.ts';
import type { Color } from '../../chess/game.ts';
import { type Label, labelsOn, mean, type Scale } from '../../grading/labels.ts';
import { daysOf, periodsIn } from '../../history/periods.ts';
import { type MoveTable, OPPONENT, OWN } from '../move-table.ts';
import { type Area, bandName, type GamePart, type MovePart } from './areas.ts';
import { type AreaMoves, Areas } from './rates.ts';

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
  /** In the periods that progress is told in. Each is named by its first and last day. */
  trend: GamesRow[];
}

function periodName({ games }: MoveTable, period: readonly number[]): string {
  const { from, to } = daysOf(period.map((game) => at(games, game)));
  return from && to ? `${from} to ${to}` : `Games ${at(period, 0) + 1} to ${at(period, 0) + period.length}`;
}

export function breakdownOf(table: MoveTable, scale: Scale): Breakdown {
  const areas = new Areas(table);

  function rowOf(name: string, moves: AreaMoves): Row {
    const errors = moves.rate(OWN, 'error');
    return {
      name,
      games: moves.games.length,
      moves: errors.moves,
      rates: Object.fromEntries(labelsOn(scale).map((label) => [label, moves.rate(OWN, label).value])),
      errorRate: errors.value,
      errorInterval: errors.interval,
      opponentsErrorRate: moves.rate(OPPONENT, 'error').value,
      opponentsBlunderRate: moves.rate(OPPONENT, 'blunder').value,
    };
  }
  function gamesRow(name: string, moves: AreaMoves): GamesRow {
    const average = (field: 'accuracy' | 'opponentAccuracy') =>
      mean(moves.games.map((game) => at(table.games, game)[field]).filter((accuracy) => accuracy !== null));
    return { ...rowOf(name, moves), accuracy: average('accuracy'), opponentsAccuracy: average('opponentAccuracy') };
  }
  const gamesRows = (part: GamePart, within?: AreaMoves) =>
    areas.byGames(part, within).map((moves) => gamesRow(String(moves.area[part]), moves));
  const movesRows = (part: MovePart, nameOf: (area: Area) => string) =>
    areas
      .byMoves(part)
      .map((moves) => rowOf(nameOf(moves.area), moves))
      .filter((row) => row.moves > 0);

  return {
    overall: gamesRow('all', areas.all),
    openings: areas.byGames('color').flatMap((moves) =>
      gamesRows('opening', moves)
        .map((row) => ({ ...row, color: at(table.games, at(moves.games, 0)).color }))
        .sort((a, b) => b.games - a.games),
    ),
    colors: gamesRows('color'),
    moveNumbers: movesRows('band', ({ band = 0 }) => bandName(band, '-')),
    phases: movesRows('phase', ({ phase = '' }) => phase),
    timeControls: gamesRows('speed'),
    trend: periodsIn(table.games.length).map((period) => gamesRow(periodName(table, period), areas.ofGames(period))),
  };
}
