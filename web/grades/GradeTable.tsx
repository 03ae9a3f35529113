import type { ReactNode } from 'react';
import { rateInWords, recordOf } from '../../src/patterns/grades/figures.ts';
import { GRADE_WORDS } from '../../src/patterns/grades/grade.ts';
import { SIDES } from '../../src/patterns/grades/list-ids.ts';
import { type Column, sorted } from '../../src/patterns/grades/order.ts';
import type { Sheet, SheetRow } from '../../src/patterns/grades/sheet.ts';
import { scoreInWords } from '../../src/patterns/openings/words.ts';
import { capitalise, figure, plural, wholePercent } from '../../src/wording.ts';
import { useParams } from '../shell/params.ts';
import { axisFor, Intervals } from './Intervals.tsx';
import { GamesCount, MovesCount } from './links.tsx';
import { keyOf, RowName } from './RowName.tsx';
import { useSort } from './use-sort.ts';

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
        <small>{recordOf(row)}</small>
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
      {SIDES.map((side) => (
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
