import { personOf } from '../../../src/explain/person.ts';
import { GRADE_WORDS } from '../../../src/patterns/grade.ts';
import { movePoints, type Sheet } from '../../../src/patterns/grades/sheet.ts';
import { capitalise, plural } from '../../../src/wording.ts';
import { AS_PERCENT, Chart } from '../../shared/widgets/Chart.tsx';

export default function MoveChart({ sheet }: { sheet: Sheet }) {
  return (
    <div className="card">
      <Chart
        title={`${capitalise(plural(GRADE_WORDS[sheet.grade].noun))} by move number, with 95% intervals`}
        who={personOf(sheet).You}
        namePrefix="Moves"
        isFromZero
        points={movePoints(sheet)}
        {...AS_PERCENT}
      />
    </div>
  );
}
