import { at } from '../../at.ts';
import type { Counted } from '../lists.ts';
import { personOf } from '../person.ts';
import { answerOf, clearestOpening, testingOf } from './answer.ts';
import { type Area, nameOf } from './areas.ts';
import { isGood, type ShownGrade } from './grade.ts';
import type { AreaCounts, CellCounts, Grades } from './grades.ts';
import { type Against, againstOpponents, againstUsual, LEAST_MOVES } from './heat.ts';
import { listIdOf, type Side } from './list-ids.ts';
import { type Mark, marksOf, marksOn, type Tested } from './marks.ts';

/** One side's moves of the grade, among its undecided moves in an area. */
export interface Figure extends Counted {
  moves: number;
  /** Null without a move. */
  rate: number | null;
}

export interface SheetRow extends Record<Side, Figure & { interval: [number, number] }> {
  area: Area;
  name: string;
  games: Counted;
  wins: Counted;
  draws: Counted;
  losses: Counted;
  /** The share of the points in finished games. */
  score: number | null;
  /** Too few games or moves for its rate to mean much. */
  isThin: boolean;
  marks: number[];
}

export interface HeatCell extends Record<Side, Figure> {
  area: Area;
  againstUsual: Against;
  againstOpponents: Against;
  marks: number[];
}

export interface OpeningRow extends SheetRow {
  /** One for each of `Sheet.moveNumbers`. */
  cells: HeatCell[];
  isInAnswer: boolean;
}

/** All that is told of one grade, on the page, in the terminal and in the report. */
export interface Sheet extends Pick<Grades, 'player' | 'isReader' | 'evaluator' | 'scale'> {
  grade: ShownGrade;
  isMoreGood: boolean;
  answer: string[];
  /** What has been tested and what has not. Null until the findings are there. */
  testing: string | null;
  /** Of every grade. Rows and cells carry the numbers of this grade's. */
  marks: Mark[];
  overall: SheetRow;
  colors: SheetRow[];
  openings: OpeningRow[];
  moveNumbers: SheetRow[];
  phases: SheetRow[];
  speeds: SheetRow[];
}

const LEAST_GAMES = 5;

/** Takes one of `counted.grades`. */
export function sheetOf(counted: Grades, grade: ShownGrade, tested?: Tested): Sheet {
  const { player, isReader, evaluator, scale } = counted;
  const [index, marks] = [counted.grades.indexOf(grade), tested ? marksOf(tested) : []];
  const figureOf = (side: Side, area: Area, count: number, moves: number): Figure => ({
    count,
    moves,
    rate: moves === 0 ? null : count / moves,
    list: listIdOf(`${side}-${grade}`, area),
  });
  const rowOf = ({ area, games, outcomes: { win, draw, loss }, ...sides }: AreaCounts): SheetRow => {
    const of = (side: Side) => ({
      ...figureOf(side, area, at(sides[side].counts, index), sides[side].moves),
      interval: at(sides[side].intervals, index),
    });
    return {
      area,
      name: nameOf(area),
      games: { count: games, list: listIdOf('games', area) },
      wins: { count: win, list: listIdOf('win', area) },
      draws: { count: draw, list: listIdOf('draw', area) },
      losses: { count: loss, list: listIdOf('loss', area) },
      score: win + draw + loss === 0 ? null : (win + draw / 2) / (win + draw + loss),
      own: of('own'),
      opponents: of('opponents'),
      isThin: games < LEAST_GAMES || sides.own.moves < LEAST_MOVES,
      marks: marksOn(area, grade, marks),
    };
  };
  const cellOf = (opening: Area, cells: readonly CellCounts[], column: SheetRow): HeatCell => {
    const area = { ...opening, ...column.area };
    const counts = cells.find(({ band }) => band === area.band);
    const of = (side: Side) => figureOf(side, area, counts?.[side][index + 1] ?? 0, counts?.[side][0] ?? 0);
    const [own, opponents] = [of('own'), of('opponents')];
    return {
      area,
      own,
      opponents,
      againstUsual: againstUsual(own, column.own),
      againstOpponents: againstOpponents(own, opponents, column.own),
      marks: marksOn(area, grade, marks),
    };
  };
  const [overall, moveNumbers, openings] = [
    rowOf(counted.overall),
    counted.moveNumbers.map(rowOf),
    counted.openings.map(rowOf),
  ];
  const named = clearestOpening(openings, overall);
  const rows = {
    overall,
    colors: counted.colors.map(rowOf),
    openings: openings.map((row, place) => ({
      ...row,
      cells: moveNumbers.map((column) => cellOf(row.area, at(counted.openings, place).cells, column)),
      isInAnswer: row === named,
    })),
    moveNumbers,
    phases: counted.phases.map(rowOf),
    speeds: counted.speeds.map(rowOf),
  };
  const answer = answerOf(rows, grade, personOf(counted));
  const testing = testingOf(grade, marks, tested?.status);
  return { player, isReader, evaluator, scale, grade, isMoreGood: isGood(grade), answer, testing, marks, ...rows };
}
