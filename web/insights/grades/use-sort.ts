import { type Column, makeSort, parseSort, type RowSort } from '../../../src/patterns/grades/rows.ts';
import { useParams } from '../../shell/params.ts';

/** A table's order, kept in the address. Figures sort from the highest at first, and names from the start. */
export function useSort(table: string): { sort: RowSort; sortBy: (column: Column) => void } {
  const { params, change } = useParams();
  const usual: RowSort =
    table === 'openings' ? { column: 'games', isDescending: true } : { column: 'name', isDescending: false };
  const sort = parseSort(params[`sort-${table}`]) ?? usual;
  const sortBy = (column: Column) => {
    const isDescending = column === sort.column ? !sort.isDescending : column !== 'name';
    change({ [`sort-${table}`]: makeSort({ column, isDescending }) });
  };
  return { sort, sortBy };
}
