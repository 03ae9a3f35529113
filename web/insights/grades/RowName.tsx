import type { SheetRow } from '../../../src/patterns/grades/rows.ts';
import type { Sheet } from '../../../src/patterns/grades/sheet.ts';
import { capitalise } from '../../../src/wording.ts';
import { Marks } from './Marks.tsx';

export const keyOf = (row: SheetRow): string => row.games.list;

export function RowName({ row, sheet }: { row: SheetRow; sheet: Sheet }) {
  const { color, opening } = row.area;
  return (
    <th scope="row">
      <span className="grade-name">
        {row.name}
        {opening && color && <small> as&nbsp;{capitalise(color)}</small>}
      </span>{' '}
      <Marks numbers={row.marks} sheet={sheet} />
    </th>
  );
}
