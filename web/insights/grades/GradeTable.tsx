import type { ReactNode } from 'react';
import { scoreInWords } from '../../../src/openings/words.ts';
import { GRADE_WORDS } from '../../../src/patterns/grade.ts';
import { PARTIES } from '../../../src/patterns/grades/areas.ts';
import { type Column, type SheetRow, sorted } from '../../../src/patterns/grades/rows.ts';
import { rateInWords, resultsShort, type Sheet } from '../../../src/patterns/grades/sheet.ts';
import { capitalise, figure, percent, plural, wholePercent } from '../../../src/wording.ts';
import { useParams } from '../../shell/params.ts';
import { GamesCount, MovesCount } from './links.tsx';
import { keyOf, RowName } from './RowName.tsx';
import { useSort } from './use-sort.ts';

export type Axis = [low: number, high: number];

const STEP = 0.05;

/** Holds the intervals of all but thin rows, which would squeeze the rest. */
function axisFor(rows: readonly SheetRow[]): Axis {
  const solid = rows.some(({ isThin }) => !isThin) ? rows.filter(({ isThin }) => !isThin) : rows;
  const ends = solid.flatMap((row) => PARTIES.flatMap((side) => (row[side].moves > 0 ? row[side].interval : [])));
  if (ends.length === 0) return [0, 1];
  return [Math.floor(Math.min(...ends) / STEP) * STEP, Math.ceil(Math.max(...ends) / STEP) * STEP];
}

/** The player's rate as a dot and the opponents' as a ring, each on its interval. The upright line is `usual`. */
function Intervals({ row, axis: [low, high], usual }: { row: SheetRow; axis: Axis; usual: number }) {
  const x = (rate: number) => `${Math.max(0, Math.min(100, (100 * (rate - low)) / (high - low)))}%`;
  const isOnAxis = (rate: number) => rate >= low && rate <= high;
  const [own, opponents] = PARTIES.map((side) => row[side].interval.map(percent).join(' to '));
  return (
    <svg className="grade-intervals" role="img">
      <title>{`95% interval ${own}; opponents ${opponents}`}</title>
      {isOnAxis(usual) && <line className="is-usual" x1={x(usual)} x2={x(usual)} y2="100%" />}
      {PARTIES.map((side, index) => {
        const [{ rate, interval }, y] = [row[side], `${32 + 36 * index}%`];
        return (
          rate !== null && (
            <g key={side} className={`is-${side}`}>
              <line x1={x(interval[0])} x2={x(interval[1])} y1={y} y2={y} />
              {isOnAxis(rate) && <circle cx={x(rate)} cy={y} r="3.5" />}
            </g>
          )
        );
      })}
    </svg>
  );
}

interface Props {
  /** Names its order in the address. */
  id: string;
  heading: string;
  rows: readonly SheetRow[];
  total?: SheetRow;
  sheet: Sheet;
  children?: ReactNode;
}

const OUTCOME_COLUMNS = ['wins', 'draws', 'losses'] as const;

export function GradeTable({ id, heading, rows, total, sheet, children }: Props) {
  const { filters } = useParams();
  const { sort, sortBy } = useSort(id);
  const [axis, what] = [axisFor(rows), capitalise(plural(GRADE_WORDS[sheet.grade].noun))];
  const head = (column: Column, name: string, more?: ReactNode) => {
    const order = column !== sort.column ? undefined : sort.isDescending ? 'descending' : 'ascending';
    return (
      <th key={column} scope="col" className={`is-${column}`} aria-sort={order}>
        <button type="button" onClick={() => sortBy(column)}>
          {name}
          <span aria-hidden="true">{order && (sort.isDescending ? '↓' : '↑')}</span>
        </button>
        {more}
      </th>
    );
  };
  const line = (row: SheetRow) => (
    <tr key={keyOf(row)} className={row.isThin ? 'is-thin' : undefined}>
      <RowName row={row} sheet={sheet} />
      <td className="is-games">
        <GamesCount of={row.games} under={filters} />
      </td>
      <td className="is-score">
        {scoreInWords(row)}
        <small>{resultsShort(row)}</small>
      </td>
      {OUTCOME_COLUMNS.map((column) => (
        <td key={column} className={`is-${column}`}>
          <GamesCount of={row[column]} under={filters} />
        </td>
      ))}
      <td className="is-count">
        <MovesCount of={row.own} under={filters}>
          <u>{figure(row.own.count)}</u>
        </MovesCount>
      </td>
      {PARTIES.map((side) => (
        <td key={side} className={`is-${side}`}>
          <MovesCount of={row[side]} under={filters}>
            <u>{rateInWords(row[side])}</u>{' '}
            <small>
              {figure(row[side].count)} of {figure(row[side].moves)}
            </small>
          </MovesCount>
        </td>
      ))}
      <td className="is-gap">
        <Intervals row={row} axis={axis} usual={sheet.overall.own.rate ?? 0} />
      </td>
    </tr>
  );
  return (
    <div className="card grade-card">
      <table className="grade-table" aria-label={`${what} by ${heading.toLowerCase()}`}>
        <thead>
          <tr>
            {head('name', heading)}
            {head('games', 'Games')}
            {head('score', 'Score')}
            {OUTCOME_COLUMNS.map((column) => head(column, capitalise(column)))}
            {head('count', what)}
            {head('own', sheet.isReader ? '● You' : '● Player')}
            {head('opponents', '○ Opponents')}
            {head(
              'gap',
              'Gap',
              <span className="grade-axis" aria-hidden="true">
                <span>{wholePercent(axis[0])}</span>
                <span>95% intervals</span>
                <span>{wholePercent(axis[1])}</span>
              </span>,
            )}
          </tr>
        </thead>
        <tbody>{sorted(rows, sort).map(line)}</tbody>
        {total && <tfoot>{line(total)}</tfoot>}
      </table>
      {children}
    </div>
  );
}
