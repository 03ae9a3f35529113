import { at } from '../../at.ts';
import { type Outcome, outcomeFor } from '../../chess/game.ts';
import type { Scale } from '../../grading/labels.ts';
import type { History } from '../../history/history.ts';
import { byText } from '../../wording.ts';
import { gradesOn, type ShownGrade } from '../grade.ts';
import { moveTableOf, OPPONENT, OWN } from '../move-table.ts';
import type { Area, Party } from './areas.ts';
import { type AreaMoves, Areas } from './rates.ts';

/** One side's undecided moves in an area. The lists follow `Grades.grades`. */
interface SideCounts {
  moves: number;
  counts: number[];
  /** 95%, allowing for moves that cluster within games. */
  intervals: [number, number][];
}

export interface AreaCounts extends Record<Party, SideCounts> {
  area: Area;
  games: number;
  outcomes: Record<Outcome, number>;
}

/** Moves first, and then a count for each grade: there can be a thousand cells. */
export type CellCounts = { band: number } & Record<Party, number[]>;

/** Every grade in every area, small enough to send whole. `sheetOf` makes one grade of it readable. */
export interface Grades extends Pick<History, 'player' | 'isReader' | 'evaluator'> {
  scale: Scale;
  grades: ShownGrade[];
  /** The player's moves that no rate counts. */
  decidedMoves: number;
  overall: AreaCounts;
  colors: AreaCounts[];
  /** The most played first. */
  openings: (AreaCounts & { cells: CellCounts[] })[];
  moveNumbers: AreaCounts[];
  phases: AreaCounts[];
  speeds: AreaCounts[];
}

/** Finer than any rate is shown. */
const rounded = (share: number): number => Math.round(share * 1e5) / 1e5;

export function gradesOf(history: History): Grades {
  const { player, isReader, evaluator, scale, games } = history;
  const [table, grades] = [moveTableOf(history), gradesOn(scale)];
  const areas = new Areas(table);

  function sideCounts(moves: AreaMoves, side: number): SideCounts {
    const rates = grades.map((grade) => moves.rate(side, grade));
    return {
      moves: at(rates, 0).moves,
      counts: rates.map(({ count }) => count),
      intervals: rates.map(({ interval: [low, high] }) => [rounded(low), rounded(high)]),
    };
  }
  function countsOf(moves: AreaMoves): AreaCounts {
    const outcomes = { win: 0, draw: 0, loss: 0 };
    for (const index of moves.games) {
      const outcome = outcomeFor(at(games, index).color, at(games, index).result);
      if (outcome) outcomes[outcome]++;
    }
    return {
      area: moves.area,
      games: moves.games.length,
      outcomes,
      own: sideCounts(moves, OWN),
      opponents: sideCounts(moves, OPPONENT),
    };
  }
  function cellOf(moves: AreaMoves): CellCounts {
    const [own, opponents] = [sideCounts(moves, OWN), sideCounts(moves, OPPONENT)];
    return {
      band: moves.area.band ?? 0,
      own: [own.moves, ...own.counts],
      opponents: [opponents.moves, ...opponents.counts],
    };
  }

  const keyOf = ({ area }: AreaCounts) => `${area.color} ${area.opening}`;
  return {
    player,
    isReader,
    evaluator,
    scale,
    grades,
    decidedMoves: table.ownDecided,
    overall: countsOf(areas.all),
    colors: areas.byGames('color').map(countsOf),
    openings: areas
      .byOpening()
      .map((opening) => ({ ...countsOf(opening), cells: areas.byMoves('band', opening).map(cellOf) }))
      .sort((a, b) => b.games - a.games || byText(keyOf(a), keyOf(b))),
    moveNumbers: areas.byMoves('band').map(countsOf),
    phases: areas.byMoves('phase').map(countsOf),
    speeds: areas.byGames('speed').map(countsOf),
  };
}
