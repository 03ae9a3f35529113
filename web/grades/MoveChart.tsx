import { movePoints } from '../../src/patterns/grades/figures.ts';
import { GRADE_WORDS } from '../../src/patterns/grades/grade.ts';
import type { Sheet } from '../../src/patterns/grades/sheet.ts';
import { personOf } from '../../src/patterns/person.ts';
import { capitalise, plural } from '../../src/wording.ts';
import { AS_PERCENT, Chart } from '../charts/Chart.tsx';

export default function MoveChart({ sheet }: { sheet: Sheet }) {
  return (
    <Chart
      title={`${capitalise(plural(GRADE_WORDS[sheet.grade].noun))} by move number, with 95% intervals`}
      who={personOf(sheet).You}
      namePrefix="Moves"
      isFromZero
      points={movePoints(sheet)}
      {...AS_PERCENT}
    />
  );
}
